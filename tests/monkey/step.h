#pragma once

#include <QJsonArray>
#include <QPoint>
#include <QString>

#include <optional>

namespace karakuri::monkey {

/// One action of the monkey, and one line of a script: `click "CodeEditor#0",40,12,"left"`.
struct Step {
    QString verb;
    QJsonArray arguments;

    QString text(int index) const { return arguments.at(index).toString(); }
    int number(int index) const { return arguments.at(index).toInt(); }
    QPoint point(int index) const { return {number(index), number(index + 1)}; }

    QString toLine() const;
    static std::optional<Step> fromLine(const QString &line);
};

} // namespace karakuri::monkey
