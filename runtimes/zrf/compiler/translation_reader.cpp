#include "runtimes/zrf/compiler/translation_reader.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/syntax/library.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

constexpr std::string_view translationKeyword = "translation";
constexpr std::string_view translationVersion = "1";

/// ISO 639-1. A list, because the likeliest slip is a country's code, such as jp.
constexpr std::string_view languageCodes =
    "aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da "
    "de dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy "
    "hz ia id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg "
    "li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or "
    "os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta "
    "te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu";

/// Those of %1 to %9 that the text has.
std::vector<std::string> blanksIn(std::string_view text)
{
    std::vector<std::string> blanks;
    for (char digit = '1'; digit <= '9'; ++digit) {
        if (const std::string blank{'%', digit}; text.find(blank) != std::string_view::npos)
            blanks.push_back(blank);
    }
    return blanks;
}

class TranslationReader {
public:
    explicit TranslationReader(Expander &expander) : m_expander(expander) {}

    Translations read()
    {
        // The library comes first, so that a game's own words take the place of its words.
        for (const bool isInLibrary : {true, false}) {
            m_given.clear();
            m_isInLibrary = isInLibrary;
            for (const Syntax *form : m_expander.written()) {
                const bool isWanted =
                    isLibrary(m_expander.sources()[form->range.file]) == isInLibrary;
                if (isWanted && form->head() == "define" && form->items.size() > 2)
                    readDefine(*form);
            }
        }
        return std::move(m_translations);
    }

private:
    void warn(const Syntax &place, Message message)
    {
        m_expander.report(Diagnostic::warning(place.range, std::move(message)));
    }

    void readDefine(const Syntax &define)
    {
        const Syntax &list = define.items[2];
        if (list.head().empty() || m_expander.isCall(list))
            return;
        if (list.head() != translationKeyword)
            return warnIfMisspelt(list);
        if (define.items.size() > 3) {
            warn(define.items[3],
                 Message::tr("This stands after the translation’s last ), so it is skipped"));
        }
        if (list.items.size() < 3 || list.items[1].text != translationVersion) {
            return warn(list.items[std::min<std::size_t>(1, list.items.size() - 1)],
                        Message::tr("Only version 1 of translations is known, which begins as in "
                                    "(translation 1 ja. This one is skipped"));
        }
        const Syntax &language = list.items[2];
        if (!contains(split(languageCodes, ' '), language.text)) {
            return warn(language, Message::tr("The code of a language belongs here, such as ja for "
                                              "Japanese or en for English. This translation is "
                                              "skipped"));
        }
        m_translations.blocks.push_back({language.text, define.range});
        for (const Syntax &entry : std::span(list.items).subspan(3))
            readEntry(entry, m_translations.blocks.back());
    }

    /// Nothing calls the macro, so nothing else would ever speak of it.
    void warnIfMisspelt(const Syntax &list)
    {
        if (list.items.size() < 4 || list.items[1].text != translationVersion)
            return;
        const std::string names[] = {std::string(translationKeyword)};
        if (list.head() == "translate" || nearestName(list.head(), names)) {
            m_expander.report(
                Diagnostic::warning(
                    list.items.front().range,
                    Message::tr("%1 means nothing here, so it is skipped").arg(list.head()))
                    .suggesting(names[0]));
        }
    }

    void readEntry(const Syntax &entry, Translations::Block &block)
    {
        const auto isString = [](const Syntax &it) { return it.kind == Syntax::Kind::String; };
        if (entry.items.size() != 2 || !std::ranges::all_of(entry.items, isString)) {
            return warn(entry, Message::tr("A text and its translation belong here, each in "
                                           "quotes: (\"TEXT\" \"TRANSLATION\")"));
        }
        const std::string key = Translations::keyOf(entry.items[0].text);
        const std::string version = proseOf(entry.items[1].text);
        block.entries.push_back({key, entry.range});
        if (version.empty() || key.empty())
            return;
        if (const std::vector<std::string> blanks = blanksIn(key); blanks != blanksIn(version)) {
            return warn(entry.items[1],
                        blanks.empty()
                            ? Message::tr("The original has nothing for %1 to stand for, so this "
                                          "translation is skipped")
                                  .arg(blanksIn(version).front())
                            : Message::tr("This translation must have just these marks, in "
                                          "half-width characters, or it is skipped: %1")
                                  .arg(joined(blanks, " ")));
        }
        if (!m_given.emplace(block.language, key).second && !m_isInLibrary)
            warn(entry, Message::tr("This replaces an earlier translation of the same text"));
        std::shared_ptr<Message::Versions> &versions = m_translations.byKey[key];
        if (!versions)
            versions = std::make_shared<Message::Versions>();
        (*versions)[block.language] = version;
    }

    Expander &m_expander;
    Translations m_translations;
    std::set<std::pair<std::string, std::string>> m_given; ///< languages and keys
    bool m_isInLibrary = false;
};

} // namespace

Translations readTranslations(Expander &expander)
{
    return TranslationReader(expander).read();
}

} // namespace karakuri::zrf
