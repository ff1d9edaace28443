#include "app/languages/pb/setup_dialog.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/languages/pb/current_listing.h"
#include "app/widgets/dialogs.h"
#include "editors/editor_colours.h"
#include "runtimes/pb/machine/pace.h"
#include "runtimes/pb/syntax/directives.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace karakuri::pb {

namespace {

using LoopTime = std::chrono::duration<double>;

double secondsForLoop(Duration statement)
{
    return LoopTime(statement * pace::statementsInTimedLoop).count();
}

} // namespace

SetupDialog::SetupDialog(Document &document, QWidget *parent)
    : QDialog(parent), m_document(document), m_model(new QComboBox), m_steps(new QComboBox),
      m_extraCells(new QSpinBox), m_start(new QLineEdit), m_presets(new QPlainTextEdit),
      m_loopTime(new QDoubleSpinBox)
{
    setWindowTitle(tr("Machine Setup"));
    m_model->addItem(tr("Whichever the keywords need"));
    for (const Model &model : models())
        m_model->addItem(
            filled(tr("%1 (version %2)"), toQString(model.name), static_cast<int>(model.version)),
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
    addPace(*form);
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
    savePace();
    QDialog::accept();
}

void SetupDialog::addPace(QFormLayout &form)
{
    QLabel *loop = createPlainLabel(toQString(pace::timedLoop));
    loop->setFont(codeFont());
    loop->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_loopTime->setDecimals(1);
    m_loopTime->setRange(secondsForLoop(pace::quickestStatement),
                         secondsForLoop(pace::slowestStatement));
    m_loopTime->setAccessibleName(tr("Seconds that the loop takes"));
    auto *caption = new QLabel(tr("Se&conds:"));
    caption->setBuddy(m_loopTime);
    auto *usual = new QPushButton(tr("&Usual Pace"));
    usual->setAutoDefault(false);
    connect(usual, &QPushButton::clicked, this,
            [this] { m_loopTime->setValue(secondsForLoop(pace::statement)); });

    auto *group = new QGroupBox(tr("Pace"));
    auto *grid = new QGridLayout(group);
    grid->addWidget(createPlainLabel(tr("Run this line on your real machine, and time it. This "
                                        "file then runs at that pace.")),
                    0, 0, 1, 4);
    grid->addWidget(loop, 1, 0, 1, 4);
    grid->addWidget(caption, 2, 0);
    grid->addWidget(m_loopTime, 2, 1);
    grid->addWidget(usual, 2, 3);
    grid->setColumnStretch(2, 1);
    form.addRow(group);
}

void SetupDialog::savePace()
{
    const auto statement =
        std::chrono::round<Duration>(LoopTime(m_loopTime->value()) / pace::statementsInTimedLoop);
    m_document.setSetting(pace::settingName,
                          statement == pace::statement ? "" : std::to_string(statement.count()));
}

void SetupDialog::load()
{
    const CurrentListing current(m_document);
    const Setup &setup = current.listing.setup;
    if (setup.model)
        m_model->setCurrentIndex(m_model->findData(toQString(setup.model->name)));
    m_steps->setCurrentText(QString::number(setup.capacity()));
    m_extraCells->setValue(setup.extraCells);
    m_loopTime->setValue(secondsForLoop(pace::statementIn(m_document.settings())));
    for (const Directive &directive : current.listing.directives) {
        const QString argument = toQString(current.source.text(directive.argument));
        if (directive.name == "start")
            m_start->setText(argument);
        if (directive.name == "let")
            m_presets->appendPlainText(argument);
    }
}

} // namespace karakuri::pb
