#include "app/help/keyword_reference.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "runtimes/core/language/editing.h"
#include "runtimes/core/language/language.h"
#include "runtimes/core/language/usage.h"

#include <QRegularExpression>

namespace karakuri {

namespace {

QString asProse(QString text)
{
    static const QRegularExpression marks(R"([\\`*_<>\[\]#&|~])");
    for (qsizetype at = 0; (at = text.indexOf(marks, at)) >= 0; at += 2)
        text.insert(at, '\\');
    return text;
}

/// Lines stand side by side.
QString asCode(const std::string &text)
{
    return '`' + toQString(text).split('\n').join("` ⏎ `") + '`';
}

} // namespace

QString KeywordReference::markdownOf(const Language &language)
{
    const LanguageInfo &info = language.info();
    const std::vector<KeywordExample> examples = language.editing().examples();
    QStringList blocks{"# " + filled(tr("Keywords of %1"), toQString(info.title)),
                       asProse(toQString(language.editing().examplesNote()))};
    for (const Keyword &keyword : info.keywords) {
        const bool hasUsage = keyword.usage != keyword.name && !keyword.usage.empty();
        blocks << "## " + asProse(toQString(keyword.name))
               << (hasUsage ? asCode(toQString(describeUsage(keyword.usage)).toStdString()) + " — "
                            : QString()) +
                      asProse(toQString(keyword.help));

        const auto example = std::ranges::find(examples, keyword.name, &KeywordExample::keyword);
        if (example == examples.end())
            continue;
        QStringList notes;
        if (!example->typed.empty())
            notes << filled(tr("Enter: %1"), asCode(example->typed));
        if (!example->outcome.empty())
            notes << filled(tr("Result: %1"), asCode(example->outcome));
        notes << QString("[%1](example:%2/%3)")
                     .arg(tr("Try it"), toQString(info.id))
                     .arg(example - examples.begin());
        blocks << "```\n" + toQString(example->code) + "\n```" << notes.join(" · ");
    }
    return blocks.join("\n\n");
}

} // namespace karakuri
