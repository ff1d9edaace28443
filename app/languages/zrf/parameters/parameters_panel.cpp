#include "app/languages/zrf/parameters/parameters_panel.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/files/paths.h"
#include "app/languages/zrf/controller/game_controller.h"
#include "app/widgets/dialogs.h"
#include "runtimes/zrf/lab/questions/parameter_edits.h"
#include "runtimes/zrf/zrf_language.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QWheelEvent>

#include <algorithm>
#include <limits>

namespace karakuri::zrf {

namespace {

/// The wheel scrolls the list past it, unless it has been clicked.
class ParameterBox : public QSpinBox {
public:
    ParameterBox()
    {
        setFocusPolicy(Qt::StrongFocus);
        setRange(std::numeric_limits<Number>::min(), std::numeric_limits<Number>::max());
        setFixedWidth(6 * fontMetrics().horizontalAdvance('M'));
    }

protected:
    void wheelEvent(QWheelEvent *event) override
    {
        if (hasFocus())
            return QSpinBox::wheelEvent(event);
        event->ignore();
    }
};

bool looksTheSame(const Parameter &a, const Parameter &b)
{
    return std::tie(a.name, a.value, a.isSwitch) == std::tie(b.name, b.value, b.isSwitch);
}

} // namespace

ParametersPanel::ParametersPanel(Document &document, const GameController &controller)
    : m_document(document), m_controller(controller), m_list(new QScrollArea),
      m_status(createPlainLabel()),
      m_fromStart(addButton("parametersFromStart", tr("From the Start"),
                            tr("Play this game’s moves again with the new values"))),
      m_fromThisTurn(addButton("parametersFromHere", tr("From This Turn"),
                               tr("Go on from the position on the board with the new values"))),
      m_revert(
          addButton("parametersRevert", tr("Revert"), tr("Show the values of the rules again")))
{
    setObjectName("parametersPanel");
    m_list->setAccessibleName(tr("Parameters"));
    m_list->setWidgetResizable(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_status->setObjectName("parametersStatus");
    m_status->hide();
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_fromStart, m_fromThisTurn, m_revert})
        buttons->addWidget(button);
    buttons->addStretch();
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(6, 0, 6, 6);
    column->addWidget(m_list, 1);
    column->addWidget(m_status);
    column->addLayout(buttons);

    connect(m_fromStart, &QPushButton::clicked, this,
            [this] { apply(&ParametersPanel::changedFromStart); });
    connect(m_fromThisTurn, &QPushButton::clicked, this,
            [this] { apply(&ParametersPanel::changedFromThisTurn); });
    connect(m_revert, &QPushButton::clicked, this, [this] {
        m_changes.clear();
        say({});
        list();
    });
    connect(&document, &Document::compiled, this, &ParametersPanel::followRules);
    // Edits that were worked out for other text would land in the wrong places.
    connect(&document, &Document::textChanged, this, [this] { m_editing.cancel(); });
    connect(&controller, &GameController::changed, this, &ParametersPanel::enableButtons);
}

void ParametersPanel::showEvent(QShowEvent *)
{
    followRules();
}

QPushButton *ParametersPanel::addButton(const char *name, const QString &text, const QString &tip)
{
    auto *button = new QPushButton(text, this);
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setEnabled(false);
    return button;
}

void ParametersPanel::followRules()
{
    const std::shared_ptr<const Rules> rules =
        m_document.compilation() ? rulesOf(*m_document.compilation()) : nullptr;
    if (!rules || !isVisible())
        return;
    QStringList helps;
    for (const Parameter &parameter : rules->parameters)
        helps << toQString(rules->shownHelp(parameter));
    if (m_list->widget() && std::ranges::equal(helps, m_helps, {}, {}, retranslated) &&
        std::ranges::equal(m_parameters, rules->parameters, looksTheSame))
        return;
    m_helps = helps;
    m_parameters = rules->parameters;
    m_changes.clear();
    list();
}

void ParametersPanel::list()
{
    auto *content = new QWidget;
    auto *grid = new QGridLayout(content);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(2, 1);
    int row = 0;
    for (const Parameter &parameter : m_parameters) {
        auto *name = new QLabel(toQString(parameter.name));
        name->setTextFormat(Qt::PlainText);
        QLabel *help = createPlainLabel(m_helps[row]);
        help->setForegroundRole(QPalette::PlaceholderText);
        grid->addWidget(name, row, 0);
        QWidget *field = createField(parameter, name);
        field->setAccessibleDescription(m_helps[row]);
        grid->addWidget(field, row, 1);
        grid->addWidget(help, row++, 2);
    }
    if (m_parameters.empty()) {
        grid->addWidget(
            createPlainLabel(tr("These rules have no parameters. With (extensions 1), a "
                                "game can declare one: (parameter size 8 \"Its help\")")),
            row++, 2);
    }
    grid->setRowStretch(row, 1);
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->setWidget(content);
    m_list->verticalScrollBar()->setValue(scrolled);
    enableButtons();
}

QWidget *ParametersPanel::createField(const Parameter &parameter, QLabel *label)
{
    const auto note = [this, parameter, label](Number value) {
        m_changes[parameter.name] = value;
        if (value == parameter.value)
            m_changes.erase(parameter.name);
        label->setStyleSheet(value == parameter.value ? "" : "font-weight: bold");
        enableButtons();
    };
    QWidget *field = nullptr;
    if (parameter.isSwitch) {
        auto *box = new QCheckBox;
        box->setChecked(parameter.value != 0);
        connect(box, &QCheckBox::toggled, this, note);
        field = box;
    } else {
        auto *box = new ParameterBox;
        box->setValue(parameter.value);
        connect(box, &QSpinBox::valueChanged, this, note);
        field = box;
    }
    field->setObjectName("parameter-" + label->text());
    field->setAccessibleName(label->text());

    return field;
}

void ParametersPanel::enableButtons()
{
    const Game *game = m_controller.game();
    m_fromStart->setEnabled(!m_changes.empty());
    m_fromThisTurn->setEnabled(!m_changes.empty() && game &&
                               m_controller.runState() != RunState::Ready);
    m_revert->setEnabled(!m_changes.empty());
}

void ParametersPanel::apply(Announcement announce)
{
    CompileRequest request{{m_document.path().toStdString(), m_document.text()},
                           m_document.settings(),
                           includeLoader()};
    for (const auto &[name, value] : m_changes)
        request.settings[setting::parameterPrefix + name] = std::to_string(value);
    m_editing.start(
        [request](const BackgroundJob::Flag &cancelled) mutable {
            request.cancelled = &cancelled;
            return declareParameters(request);
        },
        [this, announce](const Result<std::vector<TextEdit>> &edits) {
            if (!edits)
                return say(toQString(edits.error()));
            // A saved game, or one of the lab's, may have values that would hide those of the text.
            const Settings settings = withoutParameters(m_document.settings());
            say(settings == m_document.settings()
                    ? QString()
                    : tr("This game has values of its own, so the change applies to the next."));
            m_document.applyEdits(*edits);
            m_document.setSettings(settings);
            emit(this->*announce)();
        });
}

void ParametersPanel::say(const QString &text)
{
    m_status->setText(text);
    m_status->setVisible(!text.isEmpty());
}

} // namespace karakuri::zrf
