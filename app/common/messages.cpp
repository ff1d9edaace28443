#include "app/common/messages.h"

#include "app/common/wording.h"

#include <QCoreApplication>

namespace karakuri {

QString toQString(const Message &message)
{
    const std::string text = message.translated([](const std::string &pattern) {
        return QCoreApplication::translate("karakuri::Message", pattern.c_str()).toStdString();
    });
    return remembered(QString::fromStdString(text), [message] { return toQString(message); });
}

QStringList describeProgram(const Language &language, const Compilation &compilation)
{
    QStringList facts{toQString(language.info().title)};
    for (const Dialect &dialect : language.info().dialects) {
        if (dialect.id == compilation.dialect)
            facts << toQString(compilation.dialectTitle.isEmpty() ? dialect.title
                                                                  : compilation.dialectTitle);
    }
    if (compilation.size)
        facts << toQString(compilation.size->text);
    return facts;
}

} // namespace karakuri
