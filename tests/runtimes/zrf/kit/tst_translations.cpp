#include "runtimes/core/language/editing.h"
#include "runtimes/core/language/text.h"
#include "runtimes/zrf/compiler/compiler.h"
#include "runtimes/zrf/game/recap.h"
#include "runtimes/zrf/game/why_not.h"
#include "runtimes/zrf/guide/goal_words.h"
#include "runtimes/zrf/guide/rulebook.h"
#include "runtimes/zrf/kit/translation_form.h"
#include "tests/runtimes/zrf/checks.h"
#include "tests/runtimes/zrf/kit/kit_games.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"
#include "tests/support/suites.h"

#include <QRegularExpression>

using namespace karakuri;
using namespace karakuri::test;

namespace {

/// With the author's texts in that language, and Karakuri's own words in English.
std::string readIn(const std::string &language, const Message &message)
{
    return message.translated([&](const std::string &pattern) {
        return pattern == Message::languageCode().english() ? language : pattern;
    });
}

const std::string manGame = R"((piece (name Man) (help "Walks on") (moves (n add))))";

/// The translation is on line 3 and after.
Compilation compileWith(const std::string &translation, const std::string &clauses = manGame)
{
    const std::string game = smallGame(clauses);
    return compile(zrf::language(), std::string(trimmed(game)) + '\n' + translation);
}

std::string inJapanese(const std::string &entries)
{
    return "(define t (translation 1 ja " + entries + "))";
}

struct TranslationSlip {
    const char *name;
    std::string translation;
    std::string blamed;
    std::string message;
    std::string man = "Man"; ///< as it is then shown
};

const TranslationSlip translationSlips[] = {
    {"unknown name", inJapanese(R"(("Men" "人"))"), R"(("Men" "人"))",
     "The rules show no name or text “Men”"},
    {"changed text", inJapanese(R"(("Man" "人") ("Walks" "歩く"))"), R"(("Walks" "歩く"))",
     "The rules show no name or text “Walks”", "人"},
    {"country", R"((define t (translation 1 jp ("Man" "人"))))", "jp", "such as ja for Japanese"},
    {"no language", R"((define t (translation 1 ("Man" "人"))))", R"(("Man" "人"))",
     "such as ja for Japanese"},
    {"later version", R"((define t (translation 2 ja ("Man" "人"))))", "2", "Only version 1"},
    {"no version", R"((define t (translation ja ("Man" "人"))))", "ja", "Only version 1"},
    {"nothing at all", "(define t (translation))", "translation", "Only version 1"},
    {"misspelt", R"((define t (translations 1 ja ("Man" "人"))))", "translations",
     "Did you mean translation"},
    {"corner brackets", inJapanese("(「Man」 「人」)"), "(「Man」 「人」)", "each in quotes"},
    {"one text", inJapanese(R"(("Man"))"), R"(("Man"))", "each in quotes"},
    {"stray mark", inJapanese(R"(("Man" "%1人"))"), R"("%1人")", "nothing for %1 to stand for"},
    {"twice", inJapanese(R"(("Man" "人") ("Man" "男"))"), R"(("Man" "男"))", "replaces an earlier",
     "男"},
    {"closed early", R"((define t (translation 1 ja) ("Man" "人")))", R"(("Man" "人"))",
     "after the translation’s last )"},
};

/// Those that no translation into Japanese covers.
QStringList textsLeftIn(const zrf::Rules &rules)
{
    QStringList left;
    for (const std::string &text : zrf::shownTextsOfFile(rules)) {
        if (!text.empty() && readIn("ja", rules.shown(text)) == text)
            left << QString::fromStdString(text);
    }
    return left;
}

} // namespace

class RulesTranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void showsEachLanguageAndKeepsTheOriginal()
    {
        const Compilation compilation =
            compileWith(inJapanese("(\"Man\" \"兵\") (\"White\" \"白\") (\"Black\" \"\")\n"
                                   "(\"Walks\n  on\" \"前へ\n  歩く\\\\1 マス\")") +
                        "（define u （translation 1 fr （“Man” “Homme”）））");
        COMPARE_TEXT(describeDiagnostics(compilation), "");
        const auto rules = zrf::rulesOf(compilation);
        const Message man = rules->shown(rules->newPiece(zrf::TypeId{}, 0));
        COMPARE_TEXT(readIn("ja", man), "白兵");
        COMPARE_TEXT(readIn("fr", man), "White Homme");
        COMPARE_TEXT(readIn("de", man), "White Man");
        COMPARE_TEXT(man.english(), "White Man");
        COMPARE_TEXT(readIn("ja", rules->shownPlayer(1)), "Black");
        COMPARE_TEXT(readIn("ja", rules->shown("Walks on")), "前へ歩く\n\n1 マス");
    }

    void aSlipIsBlamedAndTheGameStillPlays_data() { addCases(translationSlips); }

    void aSlipIsBlamedAndTheGameStillPlays()
    {
        const TranslationSlip &slip = currentCase(translationSlips);
        const Compilation compilation = compileWith(slip.translation);
        const std::string said = describeDiagnostics(compilation);
        QVERIFY2(compilation.program && compilation.diagnostics.size() == 1, said.c_str());
        QVERIFY2(said.find(slip.message) != std::string::npos, said.c_str());
        COMPARE_TEXT(std::string(compilation.sources[0].text(compilation.diagnostics[0].range)),
                     slip.blamed);
        COMPARE_TEXT(readIn("ja", zrf::rulesOf(compilation)->shown("Man")), slip.man);
    }

    void aMessageIsTranslatedWholeAndWithItsMarks()
    {
        const std::string energy = zrfExample("energy-chess");
        const auto faultOf = [&](const std::string &from, const std::string &to) {
            return QString::fromStdString(
                describeDiagnostics(compile(zrf::language(), edited(energy, from, to))));
        };
        QVERIFY(faultOf("%1 は空いて", "％１は空いて").contains("half-width characters"));
        QVERIFY(faultOf("\"%1 is not free\" \"%1", "\" is not free\" \"")
                    .contains("no name or text “is not free”"));
    }

    void aMacroNamedTranslationKeepsItsMeaning()
    {
        const Compilation compilation =
            compileWith("(define translation ($2 add)) (define go (translation 1 n))",
                        "(piece (name Man) (moves (go)))");
        COMPARE_TEXT(describeDiagnostics(compilation), "");
    }

    void aTextThatIsPastedForAnotherVariantIsKnown()
    {
        const Compilation compilation =
            compileWith(R"((define big (title "Big $1")) (variant (big game)))" +
                        inJapanese(R"(("Big game" "大"))"));
        COMPARE_TEXT(describeDiagnostics(compilation), "");
    }

    void aGamesOwnWordsOverrideTheLibrarys()
    {
        const auto rules = zrf::rulesOf(
            compile(zrf::language(), inJapanese(R"(("King" "王将"))") + zrfExample("minishogi")));
        COMPARE_TEXT(readIn("ja", rules->shown("King")), "王将");
        COMPARE_TEXT(readIn("ja", rules->shown("Black")), "先手");
    }

    void aRenamedPieceKeepsItsTranslation()
    {
        const Compilation before = compileWith(inJapanese(R"(("Man" "人"))"));
        const std::string &text = before.sources[0].text();
        const auto place = static_cast<Offset>(text.find("Man"));
        const Result<Renaming> renaming =
            zrf::language().editing().rename(before, {place, place}, "Pawn");
        const auto rules =
            zrf::rulesOf(compile(zrf::language(), applyEdits(text, renaming->edits)));
        COMPARE_TEXT(readIn("ja", rules->shown("Pawn")), "人");
    }

    void aGameIsToldInEitherLanguageButWrittenInOne()
    {
        zrf::Game game = startGame(zrfExample("energy-chess"),
                                   "piece White Cannon a1, piece White Generator a2, "
                                   "piece Black Generator a9, piece Black Officer i9");
        const auto cell = [&](const char *name) { return *game.rules().findCell(name); };
        const Message refusal = zrf::whyNot(game, {cell("a1"), cell("a3")}).message;
        COMPARE_TEXT(refusal.english(), "The path is blocked on a2");
        COMPARE_TEXT(readIn("ja", refusal), "通り道が a2 でふさがれています");
        play(game, "a1*a9");
        const Message news = zrf::announcementsOf(game.ply(0), zrf::allSeeing).at(0);
        COMPARE_TEXT(news.english(), "The Cannon on a1 strikes a9");
        COMPARE_TEXT(readIn("ja", news), "a1 の大砲が a9 を攻撃しました");
        COMPARE_TEXT(movesOf(game, "Generator@a10"), "Generator@a10");
    }

    void aTranslationMayHaveOtherParagraphs()
    {
        const auto rules =
            zrf::rulesOf(compileWith(inJapanese(R"(("A\\B" "一\\二\\三"))") +
                                         R"((define u (translation 1 fr ("A B" "Un"))))",
                                     manGame + R"((description "A\\B"))"));
        const std::vector<Message> paragraphs = zrf::paragraphsOf(*rules, rules->description);
        QCOMPARE(paragraphs.size(), 2U);
        COMPARE_TEXT(readIn("ja", paragraphs[0]) + '/' + readIn("ja", paragraphs[1]), "一/二\n三");
        COMPARE_TEXT(readIn("fr", paragraphs[0]) + '/' + readIn("fr", paragraphs[1]), "Un/");
    }

    void theGoalsOfEnergyChessQuoteNoCode()
    {
        const auto rules = zrf::rulesOf(
            compile(zrf::language(), zrfExample("energy-chess"), {{"variant", "Tournament"}}));
        const std::vector<Message> goals = zrf::describeGoals(*rules);
        QCOMPARE(goals.size(), 4U);
        static const QRegularExpression code("has-played|“quiet”|friend\\?");
        for (const Message &goal : goals) {
            for (const std::string &words : {readIn("en", goal), readIn("ja", goal)})
                QVERIFY2(!QString::fromStdString(words).contains(code), words.c_str());
        }
    }

    void everyExampleIsAllInJapanese_data()
    {
        QTest::addColumn<QString>("path");
        for (const std::string &path : filesIn("resources/examples/zrf", ".zrf"))
            QTest::newRow(path.c_str()) << QString::fromStdString(path);
    }

    void everyExampleIsAllInJapanese()
    {
        QFETCH(QString, path);
        const Compilation compilation = compile(zrf::language(), readFile(path.toStdString()));
        COMPARE_TEXT(describeDiagnostics(compilation), "");
        QCOMPARE(textsLeftIn(*zrf::rulesOf(compilation)).join('\n'), "");
    }

    /// The kit writes its prose in the interface's language, and the library has the names.
    void everyNewGameIsAllInJapanese()
    {
        const auto translate = [](const std::string &) { return "訳"; };
        for (const zrf::GameKind &kind : zrf::gameKinds()) {
            for (const int size : {kind.usualSize, kind.sizes.back()}) {
                const Compilation compilation = compile(
                    zrf::language(),
                    zrf::writeGame({kind, size, "訳", translate, zrfExample("energy-chess")}));
                COMPARE_TEXT(describeDiagnostics(compilation), "");
                QCOMPARE(textsLeftIn(*zrf::rulesOf(compilation)).join("").remove("訳"), "");
            }
        }
    }

    void theFormListsWhatIsMissingOnce()
    {
        std::string text = zrfExample("energy-chess");
        for (const std::string language : {"fr", "en"}) {
            const auto rules = zrf::rulesOf(compile(zrf::language(), text));
            QVERIFY(!zrf::editToTranslate(*rules, "ja"));
            const TextEdit edit = zrf::editToTranslate(*rules, language).value();
            for (const char *entry : {R"(("Tank" ""))", R"(("Skirmish" ""))",
                                      R"(("The %1 on %2 strikes %3" ""))", "a cheaper shop"})
                QVERIFY2(edit.replacement.find(entry) != std::string::npos, entry);
            text = applyEdits(text, {edit});
            const Compilation compilation = compile(zrf::language(), text);
            COMPARE_TEXT(describeDiagnostics(compilation), "");
            QVERIFY(!zrf::editToTranslate(*zrf::rulesOf(compilation), language));
        }
    }
};

KARAKURI_SUITE(RulesTranslationsTest)
#include "tst_translations.moc"
