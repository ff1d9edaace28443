#pragma once

#include <QObject>
#include <QStringList>

#include <functional>
#include <type_traits>

/// Texts that know how they were made, so that they can be made again in another language.
///
/// Copies of a QString share its characters, so their address tells where any copy came from,
/// whichever widget has held it since. All that tr(), toQString(Message) and the functions here
/// give is known in this way. The user's texts never are, even if they read the same. Neither is
/// the result of QString::arg() or of +. Any thread may call these functions.
namespace karakuri {

/// In the language that is now shown. A text of unknown origin comes back as it is.
QString retranslated(const QString &text);

/// Gives back the text, which retranslated() will from now on make with `makeAgain`.
QString remembered(QString text, std::function<QString()> makeAgain);

/// `compose` is kept as long as its result is, so it must own whatever it captures.
QString composed(const QStringList &parts,
                 const std::function<QString(const QStringList &)> &compose);
QString converted(const QString &text, const std::function<QString(QString)> &convert);
QString concatenated(const QStringList &parts, const QString &separator = {});
QString filledWith(const QString &pattern, const QStringList &values);

/// In place of QString::arg(), for texts and numbers: `filled(tr("Line %1"), line)`.
template <typename... Values>
QString filled(const QString &pattern, const Values &...values)
{
    const auto asText = []<typename Value>(const Value &value) {
        if constexpr (std::is_arithmetic_v<Value>)
            return QString::number(value);
        else
            return QString(value);
    };
    return filledWith(pattern, {asText(values)...});
}

/// For what is not held as a plain string, such as a picture or a page of HTML.
void whenLanguageChanges(const QObject *context, const std::function<void()> &redraw);

/// Tells of each change at once. Qt's own event reaches only widgets, and comes later.
class LanguageAnnouncer : public QObject {
    Q_OBJECT

public:
    static LanguageAnnouncer &instance();

signals:
    void changed();
};

} // namespace karakuri
