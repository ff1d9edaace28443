#include "app/languages/zrf/lab/lab_form.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/files/paths.h"
#include "app/files/text_file.h"
#include "runtimes/zrf/model/limits.h"
#include "runtimes/zrf/zrf_language.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace karakuri::zrf {

namespace {

constexpr int mostGames = 10'000;
constexpr int largestNumber = 999'999'999;

} // namespace

LabForm::LabForm(const Document &document)
    : m_document(document), m_form(new QFormLayout(this)), m_mode(new QComboBox),
      m_parameter(new QComboBox), m_swap(new QCheckBox(tr("Alternate the seats"))),
      m_learns(new QCheckBox(tr("Learn the rules first")))
{
    const MatchPlan usual;
    m_form->setContentsMargins({});
    m_mode->setObjectName("labMode");
    m_mode->addItems(
        {tr("Play these rules"), tr("Compare with the saved rules"), tr("Sweep a parameter")});
    m_parameter->setObjectName("labParameter");
    m_parameter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_form->addRow(m_mode);
    m_form->addRow(tr("Parameter"), m_parameter);
    m_from = addNumber("labFrom", tr("From"), -largestNumber, largestNumber, 0);
    m_to = addNumber("labTo", tr("To"), -largestNumber, largestNumber, 1);
    m_step = addNumber("labStep", tr("Step"), 0, largestNumber, 0);
    m_step->setSpecialValueText(tr("Automatic"));
    m_form->addRow(m_swap);
    m_learns->setObjectName("labLearns");
    m_learns->setChecked(true);
    m_learns->setToolTip(tr("The computer practises any rules that it has not yet learnt"));
    m_form->addRow(m_learns);
    m_games = addNumber("labGames", tr("Games"), 1, mostGames, static_cast<int>(usual.games));
    m_nodes = addNumber("labNodes", tr("Effort"), 1, largestNumber, usualMatchNodes);
    m_nodes->setToolTip(tr("How many moves the computer may try before each action"));
    m_maxPlies =
        addNumber("labPlies", tr("Ply limit"), 1, limit::plies, static_cast<int>(usual.maxPlies));
    m_maxPlies->setToolTip(tr("A game that lasts this long is counted as unfinished"));
    m_seed = addNumber("labSeed", tr("Seed"), 0, largestNumber, static_cast<int>(usual.seed));
    m_seed->setToolTip(tr("The same seed gives the same games"));

    connect(m_mode, &QComboBox::currentIndexChanged, this, &LabForm::showSweep);
    connect(m_parameter, &QComboBox::activated, this, &LabForm::suggestRange);
    connect(&document, &Document::compiled, this, &LabForm::followRules);
    followRules();
    showSweep();
}

Result<Experiment, QString> LabForm::experiment() const
{
    Result<std::vector<Candidate>, QString> all = candidates();
    if (!all)
        return all.error();
    MatchPlan plan;
    // There are no seats until the rules have compiled.
    if (!m_seats.empty())
        plan.players.clear();
    for (const QComboBox *seat : m_seats)
        plan.players.emplace_back(allStrategies[seat->currentIndex()]);
    plan.swapsSeats = m_swap->isChecked();
    plan.games = m_games->value();
    plan.budget.nodes = m_nodes->value();
    plan.maxPlies = m_maxPlies->value();
    plan.seed = m_seed->value();
    return Experiment{std::move(*all), plan, m_learns->isChecked()};
}

QSpinBox *LabForm::addNumber(const char *name, const QString &label, int least, int most, int value)
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    m_form->addRow(label, box);
    return box;
}

void LabForm::followRules()
{
    std::shared_ptr<const Rules> rules =
        m_document.compilation() ? rulesOf(*m_document.compilation()) : nullptr;
    if (!rules)
        return;
    m_rules = std::move(rules);
    listSeats();
    const QString chosen = m_parameter->currentText();
    m_parameter->clear();
    for (const Parameter &parameter : m_rules->parameters)
        m_parameter->addItem(toQString(parameter.name));
    m_parameter->setCurrentText(chosen);
    if (m_parameter->currentText() != chosen)
        suggestRange();
}

void LabForm::listSeats()
{
    std::vector<int> chosen;
    for (QComboBox *seat : std::exchange(m_seats, {})) {
        chosen.push_back(seat->currentIndex());
        m_form->removeRow(seat);
    }
    int row = 0;
    m_form->getWidgetPosition(m_swap, &row, nullptr);
    for (const Player player : contestantsOf(*m_rules)) {
        auto *name = new QLabel(toQString(m_rules->players[player].name));
        name->setTextFormat(Qt::PlainText);
        auto *seat = new QComboBox;
        seat->setObjectName("labSeat-" + name->text());
        seat->setAccessibleName(name->text());
        seat->addItems({tr("Computer"), tr("Greedy"), tr("Random")});
        seat->setCurrentIndex(m_seats.size() < chosen.size() ? chosen[m_seats.size()] : 0);
        m_form->insertRow(row++, name, seat);
        m_seats.push_back(seat);
    }
}

/// A third either side of the present value.
void LabForm::suggestRange()
{
    if (m_parameter->currentIndex() < 0)
        return;
    const Parameter &parameter = m_rules->parameters[m_parameter->currentIndex()];
    const int value = std::clamp(parameter.value, -largestNumber, largestNumber);
    const int reach = std::max(std::abs(value) / 3, 1);
    m_from->setValue(parameter.isSwitch ? 0 : value - reach);
    m_to->setValue(parameter.isSwitch ? 1 : value + reach);
}

void LabForm::showSweep()
{
    for (QWidget *field : QWidgetList{m_parameter, m_from, m_to, m_step})
        m_form->setRowVisible(field, static_cast<Mode>(m_mode->currentIndex()) == Mode::Sweep);
}

Result<std::vector<Candidate>, QString> LabForm::candidates() const
{
    const CompileRequest present{{m_document.path().toStdString(), m_document.text()},
                                 m_document.settings(),
                                 includeLoader()};
    const auto mode = static_cast<Mode>(m_mode->currentIndex());
    if (mode == Mode::Single)
        return std::vector<Candidate>{{{}, present}};

    if (mode == Mode::Comparison) {
        if (m_document.path().isEmpty())
            return tr("These rules have not been saved yet.");
        const Result<SourceFile> saved = readSourceFile(m_document.path());
        if (!saved)
            return tr("Could not open %1: %2").arg(m_document.path(), toQString(saved.error()));
        if (saved->text() == present.source.text())
            return tr("The rules are as they were saved. Change something first.");
        return std::vector<Candidate>{
            {tr("Saved rules").toStdString(), {*saved, present.settings, includeLoader()}},
            {tr("Edited rules").toStdString(), present}};
    }

    if (m_parameter->count() == 0)
        return tr("These rules declare no parameter to sweep.");
    const Result<std::vector<Number>> values =
        sweepValues(m_from->value(), m_to->value(), m_step->value());
    if (!values)
        return toQString(values.error());
    const std::string name = m_parameter->currentText().toStdString();
    std::vector<Candidate> candidates;
    for (const Number value : *values) {
        candidates.push_back({name + " = " + std::to_string(value), present});
        candidates.back().request.settings[setting::parameterPrefix + name] = std::to_string(value);
    }
    return candidates;
}

} // namespace karakuri::zrf
