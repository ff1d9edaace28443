#include "runtimes/zrf/fast/type_test.h"

namespace karakuri::zrf {

std::optional<TypeTest> TypeTest::of(const Code &code, const Expression &condition)
{
    using enum Expression::Op;
    if (condition.op == Not) {
        std::optional<TypeTest> test = of(code, condition.operands.front());
        if (test)
            test->types = ~test->types;
        return test;
    }
    if (condition.is(CellTest::IsPiece)) {
        const auto type = static_cast<TypeId>(condition.subject);
        if (typeBit(type) == typeBit(TypeId(type + 1)))
            return std::nullopt;
        return TypeTest{condition.location, condition.layer,
                        condition.isNegated ? ~typeBit(type) : typeBit(type)};
    }
    if (condition.op != Property)
        return std::nullopt;
    Word passing = 0;
    Word failing = 0;
    for (const TypeId type : IdRange<TypeId>(code.pieces.size()))
        (code.pieces[type].properties[condition.subject] != 0 ? passing : failing) |= typeBit(type);
    if ((passing & failing) != 0)
        return std::nullopt;
    return TypeTest{condition.location, condition.layer, passing};
}

bool TypeTest::join(const std::optional<TypeTest> &other, bool isOr)
{
    if (!other || other->location != location || other->layer != layer)
        return false;
    types = isOr ? types | other->types : types & other->types;
    return true;
}

} // namespace karakuri::zrf
