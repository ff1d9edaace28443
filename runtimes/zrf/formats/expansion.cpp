#include "runtimes/zrf/formats/expansion.h"

#include "runtimes/zrf/formats/included_rules.h"
#include "runtimes/zrf/syntax/expander.h"

namespace karakuri::zrf {

namespace {

constexpr std::size_t lineWidth = 100;

/// Expanded source, which knows how wide it is on one line.
struct Tree {
    std::string text; ///< empty for a list
    std::vector<Tree> items;
    std::size_t width = 0;
};

Tree treeOf(Expander &expander, const Form &form)
{
    Tree tree;
    if (form.isList()) {
        tree.width = 1;
        for (const Form &item : expander.itemsOf(form))
            tree.width += tree.items.emplace_back(treeOf(expander, item)).width + 1;
    } else {
        tree.text = form.isString() ? '"' + std::string(form.text) + '"' : form.text;
        tree.width = tree.text.size();
    }
    return tree;
}

/// A list that is too wide gives each inner list a line, and runs its atoms together.
void layOut(const Tree &tree, std::size_t indent, std::string &out)
{
    if (!tree.text.empty()) {
        out += tree.text;
        return;
    }
    const bool fits = indent + tree.width <= lineWidth;
    const std::size_t inner = std::min(indent + 2, lineWidth / 2);
    std::size_t column = indent + 1;
    out += '(';
    for (std::size_t index = 0; index < tree.items.size(); ++index) {
        const Tree &item = tree.items[index];
        const bool runsOn = index > 0 && !item.text.empty() &&
                            !tree.items[index - 1].text.empty() && column + item.width < lineWidth;
        if (index > 0 && (fits || runsOn)) {
            out += ' ';
        } else if (index > 0) {
            out.append(1, '\n').append(inner, ' ');
            column = inner;
        }
        layOut(item, fits ? indent : inner, out);
        column += item.width + 1;
    }
    out += ')';
}

std::string layOutAll(Expander &expander, const std::vector<Form> &forms)
{
    std::string text;
    for (const Form &form : forms) {
        layOut(treeOf(expander, form), 0, text);
        text += '\n';
    }
    return text;
}

const Syntax *innermostCall(const Expander &expander, const Syntax &syntax, Offset offset)
{
    if (syntax.range.file != 0 || offset < syntax.range.begin || offset > syntax.range.end)
        return nullptr;
    for (const Syntax &item : syntax.items) {
        if (const Syntax *call = innermostCall(expander, item, offset))
            return call;
    }
    return expander.isCall(syntax) ? &syntax : nullptr;
}

} // namespace

Result<std::string, Diagnostic> expandAll(const Sources &sources)
{
    try {
        Expander expander(sources);
        std::string text;
        for (const Syntax *form : expander.written()) {
            if (form->head() != "define" && (form->range.file == 0 || isRules(expander, *form)))
                text += layOutAll(expander, expander.expand(*form));
        }
        return text;
    } catch (const FatalError &error) {
        return error.diagnostic.value_or(Diagnostic());
    }
}

Result<std::string> expandCallAt(const Sources &sources, Offset offset)
{
    try {
        Expander expander(sources);
        for (const Syntax *form : expander.written()) {
            if (const Syntax *call = innermostCall(expander, *form, offset))
                return layOutAll(expander, expander.expand(*call));
        }
        return Message::tr("There is no macro call here");
    } catch (const FatalError &error) {
        return error.diagnostic.value_or(Diagnostic()).message;
    }
}

} // namespace karakuri::zrf
