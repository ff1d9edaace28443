#include "app/languages/zrf/lab/question_fields.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/files/text_file.h"
#include "app/widgets/dialogs.h"
#include "runtimes/zrf/lab/questions/answer.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace karakuri::zrf {

namespace {

QComboBox *addChoiceRow(QFormLayout &form, const char *name, const QString &label)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form.addRow(label, box);
    return box;
}

/// False if the entry that was chosen is gone.
bool relist(QComboBox &box, const QStringList &entries)
{
    const QString chosen = box.currentText();
    const QSignalBlocker silence(box);
    box.clear();
    box.addItems(entries);
    box.setCurrentText(chosen);
    return box.currentText() == chosen;
}

class WorthFields : public QuestionFields {
    Q_DECLARE_TR_FUNCTIONS(karakuri::zrf::WorthFields)

public:
    WorthFields()
        : QuestionFields(LabQuestion::Worth, toQString(titleOf(LabQuestion::Worth)),
                         tr("Each side in turn goes without it, and the lab measures the loss.")),
          m_piece(addChoiceRow(*m_form, "labPiece", tr("Piece"))),
          m_substitute(addChoiceRow(*m_form, "labSubstitute", tr("Instead")))
    {}

    void follow(const Rules &rules) override
    {
        QStringList pieces;
        for (const PieceInfo &piece : rules.pieces) {
            if (!piece.isDummy)
                pieces << toQString(piece.name);
        }
        QStringList things = pieces;
        for (const ShopItem &item : rules.shop)
            things << toQString(item.name);
        things.removeDuplicates();
        m_hasShop = rules.currency && !rules.shop.empty();
        relist(*m_piece, things);
        if (m_hasShop)
            pieces.prepend(tr("Nothing: not for sale"));
        if (!relist(*m_substitute, pieces) && !m_hasShop && pieces.size() > 1)
            m_substitute->setCurrentIndex(1);
    }

    QString fill(Study &study) const override
    {
        study.piece = m_piece->currentText().toStdString();
        if (!m_hasShop || m_substitute->currentIndex() > 0)
            study.substitute = m_substitute->currentText().toStdString();
        return {};
    }

private:
    QComboBox *m_piece;
    QComboBox *m_substitute;
    bool m_hasShop = false;
};

class EffectFields : public QuestionFields {
    Q_DECLARE_TR_FUNCTIONS(karakuri::zrf::EffectFields)

public:
    explicit EffectFields(std::string firstText)
        : QuestionFields(LabQuestion::Effect, toQString(titleOf(LabQuestion::Effect)),
                         tr("Plays the old rules and the new in turn, until it can tell.")),
          m_firstText(std::move(firstText)), m_since(addChoiceRow(*m_form, "labSince", tr("Since")))
    {
        m_since->addItems({tr("I last saved"), tr("I opened the file")});
    }

    QString fill(Study &study) const override
    {
        Candidate before = study.candidates.front();
        SourceFile &source = before.request.source;
        const QString path = toQString(source.path());
        const bool isSinceSaving = m_since->currentIndex() == 0;
        if (isSinceSaving && path.isEmpty())
            return tr("These rules have not been saved yet.");
        const Result<SourceFile> old =
            isSinceSaving ? readSourceFile(path) : SourceFile(source.path(), m_firstText);
        if (!old)
            return filled(tr("Could not open %1: %2"), path, toQString(old.error()));
        if (old->text() == source.text())
            return tr("The rules have not changed since then. Edit them first.");
        source = *old;
        before.title = tr("Old rules").toStdString();
        study.candidates.front().title = tr("Edited rules").toStdString();
        study.candidates.insert(study.candidates.begin(), before);
        return {};
    }

private:
    std::string m_firstText;
    QComboBox *m_since;
};

class MatchFields : public QuestionFields {
    Q_DECLARE_TR_FUNCTIONS(karakuri::zrf::MatchFields)

public:
    MatchFields(const QString &title, const QString &explanation)
        : QuestionFields(LabQuestion::None, title, explanation),
          m_swap(new QCheckBox(tr("Alternate the seats")))
    {
        m_swap->setObjectName("labSwap");
        m_form->addRow(m_swap);
    }

    void follow(const Rules &rules) override
    {
        std::vector<int> chosen;
        for (QComboBox *seat : std::exchange(m_seats, {})) {
            chosen.push_back(seat->currentIndex());
            m_form->removeRow(seat);
        }
        int row = 0;
        m_form->getWidgetPosition(m_swap, &row, nullptr);
        for (const Player player : contestantsOf(rules)) {
            auto *name = new QLabel(toQString(rules.players[player].name));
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

    QString fill(Study &study) const override
    {
        // There are no seats until the rules have compiled.
        if (!m_seats.empty())
            study.plan.players.clear();
        for (const QComboBox *seat : m_seats)
            study.plan.players.emplace_back(allStrategies[seat->currentIndex()]);
        study.plan.swapsSeats = m_swap->isChecked();
        return {};
    }

private:
    std::vector<QComboBox *> m_seats;
    QCheckBox *m_swap;
};

class SweepFields : public MatchFields {
    Q_DECLARE_TR_FUNCTIONS(karakuri::zrf::SweepFields)

public:
    SweepFields()
        : MatchFields(tr("Sweep a parameter"), tr("Plays and compares several of its values.")),
          m_parameter(addChoiceRow(*m_form, "labParameter", tr("Parameter"))),
          m_from(
              addNumberRow(*m_form, "labFrom", tr("From"), -largestLabNumber, largestLabNumber, 0)),
          m_to(addNumberRow(*m_form, "labTo", tr("To"), -largestLabNumber, largestLabNumber, 1)),
          m_step(addNumberRow(*m_form, "labStep", tr("Step"), 0, largestLabNumber, 0))
    {
        m_step->setSpecialValueText(tr("Automatic"));
        connect(m_parameter, &QComboBox::activated, this, [this] { suggestRange(); });
    }

    void follow(const Rules &rules) override
    {
        MatchFields::follow(rules);
        m_parameters = rules.parameters;
        QStringList names;
        for (const Parameter &parameter : m_parameters)
            names << toQString(parameter.name);
        if (!relist(*m_parameter, names))
            suggestRange();
    }

    QString fill(Study &study) const override
    {
        if (m_parameter->count() == 0)
            return tr("These rules declare no parameter to sweep.");
        const Result<std::vector<Number>> values =
            sweepValues(m_from->value(), m_to->value(), m_step->value());
        if (!values)
            return toQString(values.error());
        const Candidate present = std::exchange(study.candidates, {}).front();
        const std::string name = m_parameter->currentText().toStdString();
        for (const Number value : *values) {
            study.candidates.push_back(present.withParameter(name, value));
            study.candidates.back().title = name + " = " + std::to_string(value);
        }
        return MatchFields::fill(study);
    }

private:
    void suggestRange()
    {
        if (m_parameter->currentIndex() < 0)
            return;
        const ParameterRange range = suggestedRange(m_parameters[m_parameter->currentIndex()]);
        m_from->setValue(range.from);
        m_to->setValue(range.to);
    }

    std::vector<Parameter> m_parameters;
    QComboBox *m_parameter;
    QSpinBox *m_from;
    QSpinBox *m_to;
    QSpinBox *m_step;
};

} // namespace

QuestionFields::QuestionFields(LabQuestion question, const QString &title,
                               const QString &explanation)
    : m_form(new QFormLayout(this)), m_question(question)
{
    setAccessibleName(title);
    m_form->setContentsMargins({});
    QLabel *label = createPlainLabel(explanation);
    label->setForegroundRole(QPalette::PlaceholderText);
    m_form->addRow(label);
}

QSpinBox *addNumberRow(QFormLayout &form, const char *name, const QString &label, int least,
                       int most, int value)
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    form.addRow(label, box);
    return box;
}

ParameterRange suggestedRange(const Parameter &parameter)
{
    if (parameter.isSwitch)
        return {parameter.name, 0, 1};
    const int value = std::clamp(parameter.value, -largestLabNumber, largestLabNumber);
    const int reach = std::max(std::abs(value) / 3, 1);
    // What is 0 is usually a rule that is turned off.
    return {parameter.name, value == 0 ? 0 : value - reach, value + (value == 0 ? 5 : reach)};
}

QuestionFields *createFairnessFields()
{
    return new QuestionFields(LabQuestion::Fairness, toQString(titleOf(LabQuestion::Fairness)),
                              QuestionFields::tr("And does it end, and does skill matter?"));
}

QuestionFields *createWorthFields()
{
    return new WorthFields;
}

QuestionFields *createEffectFields(const std::string &firstText)
{
    return new EffectFields(firstText);
}

QuestionFields *createMatchFields()
{
    return new MatchFields(QuestionFields::tr("Play a match"),
                           QuestionFields::tr("Between players of your choice."));
}

QuestionFields *createSweepFields()
{
    return new SweepFields;
}

} // namespace karakuri::zrf
