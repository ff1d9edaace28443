#include "app/languages/pb/setup_dialog.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/languages/pb/current_listing.h"
#include "app/widgets/dialogs.h"
#include "editors/editor_colours.h"
#include "runtimes/pb/syntax/directives.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace karakuri::pb {

SetupDialog::SetupDialog(Document &document, QWidget *parent)
    : QDialog(parent), m_document(document), m_model(new QComboBox), m_steps(new QComboBox),
      m_extraCells(new QSpinBox), m_start(new QLineEdit), m_presets(new QPlainTextEdit)
{
    setWindowTitle(tr("Machine Setup"));
    m_model->addItem(tr("Whichever the keywords need"));
    for (const Model &model : models())
        m_model->addItem(
            tr("%1 (version %2)").arg(toQString(model.name)).arg(static_cast<int>(model.version)),
            toQString(model.name));
    m_steps->setEditable(true);
    m_steps->addItems({QString::number(plainSteps), QString::number(expandedSteps)});
    m_steps->setValidator(new QIntValidator(0, mostSteps, this));
    m_extraCells->setRange(0, mostExtraCells);
    m_start->setPlaceholderText(tr("The first. Or several in turn: P1 P0"));
    m_start->setValidator(
        new QRegularExpressionValidator(QRegularExpression("([Pp][0-9] )*([Pp][0-9])?"), this));
    m_presets->setFont(codeFont());
    m_presets->setPlaceholderText("G$=\"STAGE\"");
    m_presets->setTabChangesFocus(true);

    auto *form = new QFormLayout(this);
    form->addRow(tr("&Model:"), m_model);
    form->addRow(tr("&Steps:"), m_steps);
    form->addRow(tr("Extra variables (&DEFM):"), m_extraCells);
    form->addRow(tr("&Areas to run:"), m_start);
    form->addRow(tr("&Preset variables:"), m_presets);
    form->addRow(createPlainLabel(
        tr("These are kept in the listing as # lines, which other simulators skip.")));
    form->addRow(createButtonBox(this));
    load();

    connect(m_model, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_steps->setCurrentText(
            QString::number(index > 0 ? models()[index - 1].steps : plainSteps));
    });
}

void SetupDialog::accept()
{
    std::vector<DirectiveText> directives;
    const auto add = [&directives](const char *name, const QString &argument,
                                   const QString &usual = {}) {
        if (!argument.trimmed().isEmpty() && argument != usual)
            directives.push_back({name, argument.toStdString()});
    };
    const int model = m_model->currentIndex();
    add("model", m_model->currentData().toString());
    add("steps", m_steps->currentText(),
        QString::number(model > 0 ? models()[model - 1].steps : plainSteps));
    add("defm", QString::number(m_extraCells->value()), "0");
    add("start", m_start->text().toUpper());
    for (const QString &preset : m_presets->toPlainText().split('\n'))
        add("let", preset);

    const CurrentListing current(m_document);
    m_document.applyEdits(replaceDirectives(
        current.source, current.listing, {"model", "steps", "defm", "start", "let"}, directives));
    QDialog::accept();
}

void SetupDialog::load()
{
    const CurrentListing current(m_document);
    const Setup &setup = current.listing.setup;
    if (setup.model)
        m_model->setCurrentIndex(m_model->findData(toQString(setup.model->name)));
    m_steps->setCurrentText(QString::number(setup.capacity()));
    m_extraCells->setValue(setup.extraCells);
    for (const Directive &directive : current.listing.directives) {
        const QString argument = toQString(current.source.text(directive.argument));
        if (directive.name == "start")
            m_start->setText(argument);
        if (directive.name == "let")
            m_presets->appendPlainText(argument);
    }
}

} // namespace karakuri::pb
