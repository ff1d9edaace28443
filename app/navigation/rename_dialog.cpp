#include "app/navigation/rename_dialog.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/navigation/place_list.h"
#include "app/widgets/dialogs.h"
#include "editors/editor_colours.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace karakuri {

RenameDialog::RenameDialog(const Editing &editing, std::shared_ptr<const Compilation> compilation,
                           SourceRange place, Mentions mentions, QWidget *parent)
    : QDialog(parent), m_editing(editing), m_compilation(std::move(compilation)), m_place(place),
      m_mentions(std::move(mentions)), m_name(new QLineEdit(toQString(m_mentions.name))),
      m_summary(createPlainLabel()), m_refusal(createPlainLabel()),
      m_places(new PlaceList("renamed", tr("Places that change")))
{
    setWindowTitle(filled(tr("Rename %1"), m_name->text()));
    resize(900, 400);
    m_name->setFont(codeFont());
    m_name->selectAll();
    m_refusal->setObjectName("refusal");
    m_places->setFrameShape(QFrame::StyledPanel);
    QDialogButtonBox *buttons = createButtonBox(this);
    m_rename = buttons->button(QDialogButtonBox::Ok);

    auto *layout = new QFormLayout(this);
    layout->addRow(tr("&New name:"), m_name);
    layout->addRow(m_summary);
    layout->addRow(m_refusal);
    layout->addRow(m_places);
    layout->addRow(buttons);
    connect(m_name, &QLineEdit::textChanged, this, &RenameDialog::check);
    showVerdict(Renaming());
    check();
}

void RenameDialog::accept()
{
    m_acceptsWhenChecked = m_checking.isRunning();
    if (m_acceptsWhenChecked || !m_renaming)
        return;
    QDialog::accept();
    emit confirmed(*m_renaming);
}

void RenameDialog::check()
{
    m_acceptsWhenChecked = false;
    m_rename->setEnabled(true);
    const std::string name = m_name->text().trimmed().toStdString();
    m_checking.start(
        [&editing = m_editing, compilation = m_compilation, place = m_place,
         name](const BackgroundJob::Flag &) {
            return name.empty() ? Message::tr("Type a new name")
                                : editing.rename(*compilation, place, name);
        },
        [this](const Result<Renaming> &verdict) {
            showVerdict(verdict);
            if (m_acceptsWhenChecked && verdict && verdict->risks.empty())
                accept();
        });
}

void RenameDialog::showVerdict(const Result<Renaming> &verdict)
{
    m_renaming = verdict ? std::optional(*verdict) : std::nullopt;
    const std::vector<Diagnostic> &risks =
        verdict && !verdict->edits.empty() ? verdict->risks : m_mentions.doubts;
    m_places->list(*m_compilation, m_mentions.places, risks);
    m_summary->setText(risks.empty()
                           ? filled(tr("Places that change: %1"), m_mentions.places.size())
                           : tr("This is not safe: the program may behave differently "
                                "because of the marked places."));
    m_summary->setVisible(bool(verdict));
    m_refusal->setText(verdict ? QString() : toQString(verdict.error()));
    m_refusal->setVisible(!verdict);
    m_rename->setText(risks.empty() ? tr("Rename") : tr("Rename Anyway"));
    m_rename->setEnabled(bool(verdict));
}

} // namespace karakuri
