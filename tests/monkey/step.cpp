#include "tests/monkey/step.h"

#include <QJsonDocument>

namespace karakuri::monkey {

QString Step::toLine() const
{
    const QString list = QJsonDocument(arguments).toJson(QJsonDocument::Compact);
    return (verb + ' ' + list.mid(1, list.size() - 2)).trimmed();
}

std::optional<Step> Step::fromLine(const QString &line)
{
    const QJsonDocument list = QJsonDocument::fromJson('[' + line.section(' ', 1).toUtf8() + ']');
    if (!list.isArray())
        return std::nullopt;
    return Step{line.section(' ', 0, 0), list.array()};
}

} // namespace karakuri::monkey
