#include "runtimes/zrf/fast/rules_cache.h"

#include "runtimes/zrf/fast/bitset_filter.h"

#include <map>
#include <tuple>

namespace karakuri::zrf {

namespace {

constexpr int firstHitScore = 40;

void addGroups(const Rules &rules, const std::vector<BlockId> &blocks,
               std::vector<BlockGroup> &groups)
{
    const Code &code = *rules.code;
    for (const BlockId id : blocks) {
        const Block &block = code.blocks[id];
        if (!block.belongsToPiece() || groups.empty() || groups.back().moveType != block.moveType) {
            groups.push_back({.moveType = block.moveType});
            groups.back().tables.resize(rules.players.size());
            groups.back().hitScore = block.belongsToPiece() ? firstHitScore : 0;
        }
        groups.back().blocks.push_back(id);
    }
}

std::vector<AttackMask> masksAmong(const Rules &rules, const std::vector<Reach::Entry> &entries)
{
    std::vector<AttackMask> attackMasks;
    std::map<std::tuple<TypeId, bool, std::size_t>, std::size_t> indexes;
    for (const Reach::Entry &entry : entries) {
        const std::size_t slot = rules.setup.slot(entry.start, rules.pieces[entry.type].layer);
        const std::size_t word = slot / flagsInWord;
        const auto [place, isNew] =
            indexes.try_emplace({entry.type, entry.isDrop, word}, attackMasks.size());
        if (isNew)
            attackMasks.push_back({entry.type, entry.isDrop, word});
        AttackMask &mask = attackMasks[place->second];
        if (isNew || mask.blocks.back().block != entry.block)
            mask.blocks.push_back({entry.block});
        mask.starts |= bitOf(slot);
        mask.blocks.back().starts |= bitOf(slot);
    }
    return attackMasks;
}

} // namespace

RulesCache::RulesCache(const Rules &rules) : bytecode(rules), graphs(rules), goals(rules)
{
    const Code &code = *rules.code;
    for (const PieceCode &piece : code.pieces) {
        addGroups(rules, piece.drops, drops);
        addGroups(rules, piece.moves, moves.emplace_back());
        covers.emplace_back();
        for (const std::vector<BlockId> &blocks : piece.covers)
            covers.back().push_back({.blocks = blocks, .hitScore = firstHitScore});
    }
    for (const ItemCode &item : code.items) {
        for (const BlockId id : item.blocks) {
            const BlockId first = purchases.empty() ? id : purchases.back().firstAlike;
            const bool isAlike = haveSamePreconditions(code, code.blocks[first], code.blocks[id]);
            purchases.push_back({id, isAlike ? first : id});
        }
    }

    for (const Royalty &royalty : code.royalty) {
        std::vector<TypeId> &types = guardedTypes.emplace_back();
        for (const TypeId type : IdRange<TypeId>(royalty.types.size())) {
            if (royalty.types[type])
                types.push_back(type);
        }
    }
    for (const Reach &reach : code.reach) {
        attackMasks.emplace_back();
        for (const std::vector<Reach::Entry> &entries : reach.byTarget)
            attackMasks.back().push_back(masksAmong(rules, entries));
    }
}

} // namespace karakuri::zrf
