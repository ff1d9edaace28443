#include "app/languages/zrf/kit/new_game_dialog.h"

#include "app/common/messages.h"
#include "app/files/assets.h"
#include "app/files/text_file.h"
#include "app/languages/bundled_text.h"
#include "app/languages/zrf/kit/setup_view.h"
#include "app/widgets/dialogs.h"
#include "runtimes/zrf/zrf_language.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace karakuri::zrf {

NewGameDialog::NewGameDialog(QWidget *parent)
    : QDialog(parent), m_families(new QListWidget), m_boards(new QComboBox), m_sizes(new QComboBox),
      m_title(new QLineEdit(tr("My game"))), m_rules(createPlainLabel()), m_setup(new SetupView)
{
    setWindowTitle(tr("Design a New Game"));
    m_families->setObjectName("families");
    m_boards->setObjectName("boards");
    m_sizes->setObjectName("sizes");
    m_title->setObjectName("title");
    m_rules->setObjectName("quiet");
    m_rules->setAlignment(Qt::AlignTop);
    m_families->setSpacing(3);
    for (const GameKind &kind : gameKinds()) {
        if (static_cast<int>(kind.family) == m_families->count())
            m_families->addItem(toQString(titleOf(kind.family)));
    }

    auto *form = new QFormLayout;
    form->setSpacing(8);
    form->addRow(tr("&Family:"), m_families);
    form->addRow(tr("&Board:"), m_boards);
    form->addRow(tr("&Size:"), m_sizes);
    form->addRow(tr("&Title:"), m_title);
    auto *layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addLayout(form, 0, 0);
    layout->addWidget(m_rules, 1, 0);
    layout->addWidget(m_setup, 0, 1, 2, 1);
    layout->addWidget(createButtonBox(this), 2, 0, 1, 2);
    layout->setRowMinimumHeight(1, fontMetrics().lineSpacing() * 4);
    layout->setColumnStretch(1, 1);
    resize(740, 430);

    connect(m_families, &QListWidget::currentRowChanged, this, &NewGameDialog::listBoards);
    connect(m_boards, &QComboBox::activated, this, &NewGameDialog::listSizes);
    connect(m_sizes, &QComboBox::activated, this, &NewGameDialog::preview);
    m_families->setCurrentRow(0);
}

std::optional<std::string> NewGameDialog::ask(QWidget *parent)
{
    NewGameDialog dialog(parent);
    return dialog.exec() == Accepted ? std::optional(dialog.text()) : std::nullopt;
}

const GameKind &NewGameDialog::kind() const
{
    return gameKinds()[m_boards->currentData().toUInt()];
}

std::string NewGameDialog::text() const
{
    const QString title = m_title->text().simplified();
    const auto translate = [](const std::string &pattern) {
        return toQString(Message::tr(pattern.c_str())).toStdString();
    };
    const std::string energyChess =
        translatedProgram(language(), "A new game of energy chess",
                          readSourceFile(":/examples/zrf/energy-chess.zrf")->text());
    return writeGame({kind(), m_sizes->currentData().toInt(),
                      (title.isEmpty() || title == "-" ? tr("My game") : title).toStdString(),
                      translate, energyChess});
}

void NewGameDialog::listBoards()
{
    if (m_families->currentRow() < 0)
        return;
    m_boards->clear();
    for (uint index = 0; index < gameKinds().size(); ++index) {
        if (static_cast<int>(gameKinds()[index].family) == m_families->currentRow())
            m_boards->addItem(toQString(gameKinds()[index].board), index);
    }
    listSizes();
}

void NewGameDialog::listSizes()
{
    const bool hasSides =
        kind().shape == BoardShape::Hexagon || kind().shape == BoardShape::Triangle;
    m_sizes->clear();
    for (const int size : kind().sizes)
        m_sizes->addItem((hasSides ? tr("%1 to a side") : QString("%1 × %1")).arg(size), size);
    m_sizes->setCurrentIndex(m_sizes->findData(kind().usualSize));
    m_rules->setText(toQString(kind().rules));
    preview();
}

void NewGameDialog::preview()
{
    m_compiler.start(
        [text = text()](const BackgroundJob::Flag &cancelled) {
            return rulesOf(language().compile({{{}, text}, {}, {}, &cancelled}));
        },
        [this](const std::shared_ptr<const Rules> &rules) {
            const auto find = [](const QString &name) { return findAsset({}, name); };
            m_setup->setArt(rules ? std::make_shared<Art>(rules, find) : nullptr);
        });
}

} // namespace karakuri::zrf
