#include "app/common/messages.h"
#include "app/files/assets.h"
#include "app/files/disk.h"
#include "app/languages/zrf/rulebook/art_illustrator.h"
#include "app/languages/zrf/training/weights_cache.h"
#include "app/player/engine/names.h"
#include "app/player/export/page_board.h"
#include "app/player/export/table_art.h"
#include "runtimes/zrf/guide/rulebook.h"
#include "runtimes/zrf/syntax/expander.h"
#include "runtimes/zrf/zrf_language.h"

#include <QMimeDatabase>

namespace karakuri::player {

namespace {

class VariantList {
public:
    VariantList(const PageRequest &request, Gallery &gallery)
        : m_request(request), m_gallery(gallery),
          m_path(toQString(request.compilation.sources.front().path()))
    {}

    void add(const std::shared_ptr<const zrf::Rules> &rules, const Settings &settings)
    {
        const zrf::Art art(rules, [this](const QString &name) { return find(name); });
        QJsonObject drawn = tableArt(art, m_gallery);
        drawn["sounds"] = soundsOf(*rules);
        m_art << drawn;

        QJsonObject chosen;
        for (const auto &[key, value] : settings)
            chosen[toQString(key)] = toQString(value);
        m_entries << QJsonObject{{"title", toQString(rules->shown(rules->title))},
                                 {"settings", chosen},
                                 {"weights", addWeights(*rules)},
                                 {"blanks", blanksOf(art)}};
    }

    qsizetype size() const { return m_art.size(); }
    QJsonObject art() const { return {{"kind", "table"}, {"variants", m_art}}; }
    QJsonObject extras(qsizetype first) const
    {
        return {{"variants", m_entries},
                {"first", first},
                {"weights", QJsonArray::fromStringList(m_weights)}};
    }

private:
    QString find(const QString &name) const
    {
        const QString path = findAsset(m_path, name);
        const bool mayPublish =
            m_request.options.hasOutsideIncludes || zrf::belongsToGame(m_path, path);
        return mayPublish ? path : QString();
    }

    static QJsonObject blanksOf(const zrf::Art &art)
    {
        QJsonObject blanks;
        for (const zrf::TypeId type : art.rules().typeIds()) {
            for (const zrf::Player owner : art.rules().playerIds()) {
                if (!art.isVisible({type, owner}))
                    blanks[toQString(name::piece({type, owner}))] = true;
            }
        }
        return blanks;
    }

    /// Rules can name any file at all as a sound, so its content decides.
    QJsonObject soundsOf(const zrf::Rules &rules)
    {
        QJsonObject sounds;
        for (const auto &[clause, sound] : rules.sounds) {
            const Result<QByteArray> bytes = readFile(find(toQString(sound)));
            if (!bytes)
                continue;
            const QString type = QMimeDatabase().mimeTypeForData(*bytes).name();
            if (type.startsWith("audio/") && !type.contains("midi"))
                sounds[toQString(sound)] = m_gallery.add(*bytes, type);
        }
        return sounds;
    }

    qsizetype addWeights(const zrf::Rules &rules)
    {
        const QString text = toQString(
            m_request.options.weights
                ? *m_request.options.weights
                : zrf::writeWeights(zrf::WeightsCache().recall(rules).value_or(zrf::Weights())));
        if (!m_weights.contains(text))
            m_weights << text;
        return m_weights.indexOf(text);
    }

    const PageRequest &m_request;
    Gallery &m_gallery;
    QString m_path;
    QJsonArray m_art;
    QJsonArray m_entries;
    QStringList m_weights;
};

} // namespace

PageBoard tableBoard(const PageRequest &request, Gallery &gallery)
{
    const Sources &sources = request.compilation.sources;
    const std::shared_ptr<const zrf::Rules> chosen = zrf::rulesOf(request.compilation);
    VariantList variants(request, gallery);
    qsizetype first = 0;
    for (const std::string &title : request.compilation.variants) {
        // A position and overridden parameters belong to the variant that they were given for.
        const Settings plain{{setting::variant, title}};
        if (title == chosen->title) {
            first = variants.size();
            variants.add(chosen, request.settings);
        } else if (const auto rules = zrf::rulesOf(request.language.compile(
                       {sources.front(), plain, zrf::loaderAmong(sources)}));
                   rules && rules->engine.empty()) {
            variants.add(rules, plain);
        }
    }
    return {variants.art(), variants.extras(first),
            PageText::tr("Click or touch a piece, and then its new place. The arrow keys and Enter "
                         "do the same."),
            zrf::rulebookOf(*chosen, nullptr)};
}

} // namespace karakuri::player
