#include "boards/zrf/coach.h"

#include "boards/zrf/lookout.h"
#include "boards/zrf/narration.h"
#include "runtimes/zrf/guide/goal_words.h"

namespace karakuri::zrf {

namespace {

/// As much as the caption holds.
constexpr qsizetype longestTip = 220;

} // namespace

void Coach::update(bool isOn)
{
    if (!isOn || !m_state.rules) {
        m_given.clear();
        m_lesson = {};
        return;
    }
    if (std::exchange(m_moment, m_state.view.position.hash()) != m_state.view.position.hash())
        m_given.insert(m_lesson.topic);
    m_lesson = choose();
}

void Coach::nextTip()
{
    m_given.insert(m_lesson.topic);
    m_lesson = choose();
}

Coach::Lesson Coach::choose() const
{
    if (m_state.moves.empty() || !m_state.isLive || m_state.soloist() != m_state.chooser())
        return {};
    std::vector<Lesson> lessons;
    if (!m_lookout.threatened().empty()) {
        const Cell cell = m_lookout.threatened().front();
        lessons.push_back(
            {"threat", tr("The warning sign means that your piece on %1 can be taken.")
                           .arg(QString::fromStdString(m_state.rules->nameOf(cell)))});
    }
    addAim(lessons);
    addRegions(lessons);
    addControls(lessons);
    addEnemies(lessons);
    addRules(lessons);
    const auto fresh = std::ranges::find_if(lessons, [this](const Lesson &it) {
        return !it.text.isEmpty() && !m_given.contains(it.topic);
    });
    return fresh == lessons.end() ? Lesson() : *fresh;
}

void Coach::addAim(std::vector<Lesson> &lessons) const
{
    const Rules &rules = *m_state.rules;
    QString aim = firstSentenceOf(Narration::shown(rules, rules.description));
    if (const std::vector<Message> goals = describeGoals(rules); aim.isEmpty() && !goals.empty())
        aim = m_translate(goals.front());
    lessons.push_back(
        {"aim", (aim + ' ' + firstSentenceOf(Narration::shown(rules, rules.strategy))).trimmed()});
}

void Coach::addControls(std::vector<Lesson> &lessons) const
{
    const auto offers = [this](MoveKind kind) {
        return std::ranges::count(m_state.moves, kind, &Move::kind) > 0;
    };
    if (offers(MoveKind::Purchase)) {
        lessons.push_back({"buy", tr("To buy, click something in the shop that is not dimmed, and "
                                     "then a lit cell.")});
    }
    if (offers(MoveKind::Travel))
        lessons.push_back(
            {"move", tr("To move, click one of your pieces and then a marked cell.")});
    if (offers(MoveKind::Strike)) {
        lessons.push_back({"strike", tr("One of your pieces can take without moving. Click it, and "
                                        "look for the crosshair.")});
    }
}

void Coach::addRegions(std::vector<Lesson> &lessons) const
{
    const Rules &rules = *m_state.rules;
    const Player home = m_state.home();
    for (std::size_t index = 0; index < m_state.view.regions.size(); ++index) {
        const QString title = Narration::shown(rules, rules.regions[index].title);
        const CellSet &own = m_state.view.regions[index][home];
        const CellSet &enemy = m_state.view.regions[index][rules.opponentOf(home)];
        if (title.isEmpty() || own.isEmpty())
            continue;
        if (rules.regions[index].liftsFog) {
            lessons.push_back({"fog", tr("The shaded cells lie outside your %1, so things may be "
                                         "hidden there.")
                                          .arg(title)});
            continue;
        }
        lessons.push_back(
            {"own " + title, tr("The plainly tinted cells are your %1, and the striped "
                                "ones are the enemy's.")
                                 .arg(title)});
        CellSet uncontested = own;
        uncontested.erase(enemy);
        if (uncontested != own) {
            lessons.push_back(
                {"both " + title,
                 tr("The cells under a net are in the %1 of both sides.").arg(title)});
        }
    }
}

void Coach::addEnemies(std::vector<Lesson> &lessons) const
{
    for (const Placement &placed : placementsIn(*m_state.rules, m_state.view.position)) {
        if (!m_state.rules->code->pieces[placed.piece.type].moves.empty() &&
            m_lookout.canInspect(placed.cell)) {
            return lessons.push_back(
                {"inspect",
                 tr("Click an enemy piece, such as the one on %1, to see what it can do.")
                     .arg(QString::fromStdString(m_state.rules->nameOf(placed.cell)))});
        }
    }
}

/// The author's paragraphs one by one, and then each thing that can be bought.
void Coach::addRules(std::vector<Lesson> &lessons) const
{
    const Rules &rules = *m_state.rules;
    const QStringList paragraphs =
        Narration::shown(rules, rules.description).split('\n', Qt::SkipEmptyParts);
    for (const QString &paragraph : paragraphs.mid(1)) {
        if (paragraph.size() <= longestTip)
            lessons.push_back({paragraph, paragraph});
    }
    std::set<ItemId> items;
    for (const Move &move : m_state.moves) {
        if (move.item == noItem || !items.insert(move.item).second)
            continue;
        const QString name = Narration::shown(rules, rules.shop[move.item].name);
        lessons.push_back(
            {"item " + name, tr("You can afford: %1. %2")
                                 .arg(name, Narration::shown(rules, rules.shop[move.item].help))});
    }
}

} // namespace karakuri::zrf
