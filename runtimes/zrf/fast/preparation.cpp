#include "runtimes/zrf/fast/preparation.h"

#include "runtimes/zrf/model/rules.h"

#include <map>
#include <tuple>

namespace karakuri::zrf {

namespace {

constexpr int firstHope = 40;

void addGroups(const Rules &rules, const std::vector<BlockId> &blocks, std::vector<Group> &groups)
{
    const Code &code = *rules.code;
    for (const BlockId id : blocks) {
        const Block &block = code.blocks[id];
        if (!block.belongsToPiece() || groups.empty() || groups.back().moveType != block.moveType) {
            groups.push_back({.moveType = block.moveType});
            groups.back().strips.resize(rules.players.size());
            groups.back().hope = block.belongsToPiece() ? firstHope : 0;
        }
        groups.back().blocks.push_back(id);
    }
}

std::vector<Approach> approachesAmong(const Rules &rules, const std::vector<Reach::Entry> &entries)
{
    std::vector<Approach> approaches;
    std::map<std::tuple<TypeId, bool, std::size_t>, std::size_t> indexes;
    for (const Reach::Entry &entry : entries) {
        const std::size_t slot = rules.setup.slot(entry.start, rules.pieces[entry.type].layer);
        const std::size_t word = slot / flagsInWord;
        const auto [place, isNew] =
            indexes.try_emplace({entry.type, entry.isDrop, word}, approaches.size());
        if (isNew)
            approaches.push_back({entry.type, entry.isDrop, word});
        Approach &approach = approaches[place->second];
        if (isNew || approach.ways.back().block != entry.block)
            approach.ways.push_back({entry.block});
        approach.starts |= bitOf(slot);
        approach.ways.back().starts |= bitOf(slot);
    }
    return approaches;
}

} // namespace

Preparation::Preparation(const Rules &rules) : routines(rules), plans(rules), goals(rules)
{
    const Code &code = *rules.code;
    for (const PieceCode &piece : code.pieces) {
        addGroups(rules, piece.drops, drops);
        addGroups(rules, piece.moves, moves.emplace_back());
        covers.emplace_back();
        for (const std::vector<BlockId> &blocks : piece.covers)
            covers.back().push_back({.blocks = blocks, .hope = firstHope});
    }

    for (const Royalty &royalty : code.royalty) {
        std::vector<TypeId> &types = guardedTypes.emplace_back();
        for (const TypeId type : IdRange<TypeId>(royalty.types.size())) {
            if (royalty.types[type])
                types.push_back(type);
        }
    }
    for (const Reach &reach : code.reach) {
        approaches.emplace_back();
        for (const std::vector<Reach::Entry> &entries : reach.byTarget)
            approaches.back().push_back(approachesAmong(rules, entries));
    }
}

} // namespace karakuri::zrf
