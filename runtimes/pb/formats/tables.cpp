#include "runtimes/pb/formats/tables.h"

#include "runtimes/core/run/execution.h"
#include "runtimes/core/run/input_feed.h"
#include "runtimes/pb/machine/glyphs.h"
#include "runtimes/pb/machine/pb_machine.h"
#include "runtimes/pb/syntax/uses.h"

#include <algorithm>
#include <random>

namespace karakuri::pb {

namespace {

constexpr int trialCount = 20;
constexpr Step trialSteps = 5000;

std::vector<Message> rowOf(std::initializer_list<std::string> texts)
{
    std::vector<Message> row;
    for (const std::string &text : texts)
        row.push_back(Message::verbatim(text));
    return row;
}

std::vector<const Expression *> stringsOf(const PbProgram &program)
{
    std::vector<const Expression *> strings;
    for (const Instruction &instruction : program.instructions()) {
        for (const Expression *expression : usesOf(instruction.statement).expressions) {
            if (expression->kind == Expression::Kind::Text)
                strings.push_back(expression);
        }
    }
    return strings;
}

/// One character for each chance, as --keys takes them. A one-letter string in the program is
/// probably compared with KEY, so those come oftener than the other digits.
std::string likelyKeys(const PbProgram &program)
{
    constexpr std::size_t weight = 12;
    std::string keys = "0123456789";
    keys.append(weight, '_');
    for (const Expression *string : stringsOf(program)) {
        if (string->text.size() == 1 && (isDigit(string->text[0]) || isLetter(string->text[0])))
            keys.append(weight, toUnicode(string->text).front());
    }
    return keys;
}

Section variableMap(const PbProgram &program, const CrossReference &map)
{
    Section section{Message::tr("Variable map")};
    section.columns = {Message::tr("Variable"), Message::tr("Written in"), Message::tr("Read in"),
                       Message::tr("Note")};
    const std::map<CellIndex, std::string> &notes = program.listing().setup.notes;
    for (const CellIndex cell : map.cells) {
        section.rows.push_back(
            rowOf({cellName(cell), map.usersOf(cell, true), map.usersOf(cell, false),
                   notes.contains(cell) ? notes.at(cell) : ""}));
    }
    return section;
}

Section subscriptMap(const PbProgram &program, const CrossReference &map)
{
    Section section{Message::tr("Computed subscripts")};
    section.columns = {Message::tr("Statement"), Message::tr("Variable"), Message::tr("Use"),
                       Message::tr("Cells reached")};
    for (const Access &access : map.accesses) {
        if (!access.isComputed)
            continue;
        std::string cells;
        for (const CellIndex cell : access.cells)
            cells += (cells.empty() ? "" : " ") + cellName(cell);
        section.rows.push_back({Message::verbatim(access.by->place()),
                                Message::verbatim(program.source().text(access.range)),
                                access.isWrite ? Message::tr("writes") : Message::tr("reads"),
                                Message::verbatim(cells.empty() ? "?" : cells)});
    }
    return section;
}

Section lineMap(const PbProgram &program, const CrossReference &map)
{
    Section section{Message::tr("Line map")};
    section.columns = {Message::tr("Line"), Message::tr("Steps"), Message::tr("Reached from"),
                       Message::tr("Leads to"), Message::tr("Note")};
    for (const Line &line : program.listing().lines) {
        section.rows.push_back(rowOf({map.nameOf(line.id), std::to_string(line.steps()),
                                      map.entrancesTo(line.id), map.exitsOf(line.id), line.note}));
    }
    return section;
}

std::string dotsOf(CodeView text, int left, int top, int pitch)
{
    const std::string side = std::to_string(pitch);
    const std::string square = "h" + side + "v" + side + "h-" + side + "z";
    std::string path;
    for (int dot = 0; dot < std::ssize(text) * glyphWidth * glyphHeight; ++dot) {
        const int cell = dot / (glyphWidth * glyphHeight);
        const int column = dot % glyphWidth;
        const int row = dot / glyphWidth % glyphHeight;
        if (hasDot(text[cell], column, row)) {
            path += "M" + std::to_string(left + (cell * (glyphWidth + 1) + column) * pitch) + " " +
                    std::to_string(top + row * pitch) + square;
        }
    }
    return path;
}

} // namespace

Experience tryOut(const std::shared_ptr<const PbProgram> &program)
{
    const std::string keys = likelyKeys(*program);
    std::mt19937 chance;
    Experience experience;
    for (int trial = 0; trial < trialCount; ++trial) {
        std::string script;
        while (script.size() < trialSteps) {
            const char key = keys[chance() % keys.size()];
            script.append(1 + chance() % 6, key);
        }
        InputFeed feed;
        feed.seed(trial);
        feed.scriptKeys(script, false);
        feed.readFrom([&chance] { return std::to_string(chance() % 10); });
        Execution execution(program, feed, 0);
        execution.run({.step = trialSteps});
        experience.learn(*program, static_cast<const PbMachine &>(execution.machine()).state().log);
    }
    return experience;
}

std::vector<Section> mapSections(const PbProgram &program, const Experience &experience)
{
    const CrossReference map(program, experience);
    std::vector<Section> sections{variableMap(program, map), subscriptMap(program, map),
                                  lineMap(program, map)};
    sections[1].paragraphs = {
        Message::tr("These were seen in %1 trial runs with random keys. Other "
                    "runs may reach more.")
            .arg(trialCount)};
    std::erase_if(sections, [](const Section &section) { return section.rows.empty(); });
    return sections;
}

std::optional<Section> glyphSection(const PbProgram &program)
{
    constexpr int pitch = 2;
    constexpr int padding = 2 * pitch;
    constexpr int labelWidth = 64;
    constexpr int panelHeight = glyphHeight * pitch + 2 * padding;
    constexpr int width = labelWidth + longestDollarText * (glyphWidth + 1) * pitch + 2 * padding;
    constexpr std::size_t mostStrings = 24;

    std::set<Codes> seen;
    std::string body;
    int top = 0;
    for (const Instruction &instruction : program.instructions()) {
        for (const Expression *string : usesOf(instruction.statement).expressions) {
            const Codes text = string->text.substr(0, longestDollarText);
            if (toUnicode(text).size() == text.size() || seen.size() == mostStrings ||
                !seen.insert(text).second)
                continue;
            const auto panelWidth = (text.size() * (glyphWidth + 1) - 1) * pitch + 2 * padding;
            body += "<text x='0' y='" + std::to_string(top + panelHeight - 7) +
                    "' font-family='sans-serif' font-size='11'>" + instruction.line.name() +
                    "</text><rect fill='#d5dcc6' rx='3' x='" + std::to_string(labelWidth) +
                    "' y='" + std::to_string(top) + "' width='" + std::to_string(panelWidth) +
                    "' height='" + std::to_string(panelHeight) + "'/><path fill='#1f261c' d='" +
                    dotsOf(text, labelWidth + padding, top + padding, pitch) + "'/>";
            top += panelHeight + padding;
        }
    }
    if (seen.empty())
        return std::nullopt;
    const std::string size = "width='" + std::to_string(width) + "' height='" + std::to_string(top);
    return Section{Message::tr("Strings on the display"),
                   {},
                   "<svg xmlns='http://www.w3.org/2000/svg' version='1.2' baseProfile='tiny' " +
                       size + "' viewBox='0 0 " + std::to_string(width) + " " +
                       std::to_string(top) + "'>" + body + "</svg>"};
}

} // namespace karakuri::pb
