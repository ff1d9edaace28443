#include "app/common/wording.h"

#include "runtimes/core/language/message.h"

#include <QMutex>

#include <unordered_map>

namespace karakuri {

namespace {

/// How each text was made, by the address of its characters.
class Origins {
public:
    void add(const QString &text, std::function<QString()> makeAgain)
    {
        const QMutexLocker lock(&m_mutex);
        if (m_origins.size() >= m_sizeToSweepAt) {
            std::erase_if(m_origins,
                          [](const auto &each) { return each.second.text.isDetached(); });
            m_sizeToSweepAt = m_origins.size() * 3 / 2 + textsBetweenSweeps;
        }
        m_origins[text.constData()] = {text, std::move(makeAgain)};
    }

    std::function<QString()> find(const QString &text) const
    {
        const QMutexLocker lock(&m_mutex);
        const auto found = m_origins.find(text.constData());
        return found == m_origins.end() ? nullptr : found->second.makeAgain;
    }

private:
    struct Origin {
        /// Keeps the address from being reused. Once this is the only copy, the entry can go.
        QString text;
        std::function<QString()> makeAgain;
    };

    static constexpr std::size_t textsBetweenSweeps = 1000;

    mutable QMutex m_mutex;
    std::unordered_map<const QChar *, Origin> m_origins;
    std::size_t m_sizeToSweepAt = textsBetweenSweeps;
};

Origins &origins()
{
    static Origins all;
    return all;
}

} // namespace

QString retranslated(const QString &text)
{
    const std::function<QString()> makeAgain = origins().find(text);
    return makeAgain ? makeAgain() : text;
}

QString remembered(QString text, std::function<QString()> makeAgain)
{
    if (!text.isEmpty()) {
        // It may share its characters with one of its own parts, or with a text of the user's.
        text.detach();
        origins().add(text, std::move(makeAgain));
    }
    return text;
}

QString composed(const QStringList &parts,
                 const std::function<QString(const QStringList &)> &compose)
{
    QStringList inLanguage;
    for (const QString &part : parts)
        inLanguage << retranslated(part);
    return remembered(compose(inLanguage), [parts, compose] { return composed(parts, compose); });
}

QString converted(const QString &text, const std::function<QString(QString)> &convert)
{
    return composed({text}, [convert](const QStringList &parts) { return convert(parts.first()); });
}

QString concatenated(const QStringList &parts, const QString &separator)
{
    return composed(parts, [separator](const QStringList &all) { return all.join(separator); });
}

QString filledWith(const QString &pattern, const QStringList &values)
{
    return composed(QStringList{pattern} + values, [](const QStringList &parts) {
        Message message = Message::verbatim(parts.first().toStdString());
        for (const QString &value : parts.mid(1))
            message = message.arg(value.toStdString());
        return QString::fromStdString(message.english());
    });
}

void whenLanguageChanges(const QObject *context, const std::function<void()> &redraw)
{
    QObject::connect(&LanguageAnnouncer::instance(), &LanguageAnnouncer::changed, context, redraw);
}

LanguageAnnouncer &LanguageAnnouncer::instance()
{
    static LanguageAnnouncer announcer;
    return announcer;
}

} // namespace karakuri
