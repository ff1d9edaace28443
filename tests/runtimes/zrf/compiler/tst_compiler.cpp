#include "runtimes/core/language/text.h"
#include "runtimes/zrf/formats/expansion.h"
#include "tests/runtimes/zrf/checks.h"
#include "tests/runtimes/zrf/games.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"
#include "tests/support/suites.h"

using namespace karakuri;
using namespace karakuri::test;

namespace {

std::string withMoves(const std::string &blocks, const std::string &topLevel = {})
{
    return smallGame("(piece (name Man) (moves " + blocks + ")) (board-setup (White (Man b2)))",
                     topLevel);
}

/// Each macro calls the next twice.
std::string doublingMacros(int count)
{
    std::string text = "(define m0 mark)";
    for (int n = 1; n <= count; ++n)
        text += QString("(define m%1 (m%2) (m%2))").arg(n).arg(n - 1).toStdString();
    return text;
}

struct MistakeCase {
    const char *name;
    std::string rules;
    std::string culprit;
    std::string message;
};

const MistakeCase mistakes[] = {
    {"misspelt statement", withMoves("((verfy empty?))"), "verfy",
     "verfy is no statement, direction, position or macro. Did you mean verify?"},
    {"misspelt test", withMoves("((verify emty?))"), "emty?",
     "emty? is no condition or attribute. Did you mean empty?"},
    {"upper case", withMoves("(n ADD)"), "ADD",
     "ADD is no statement, direction, position or macro. Did you mean add?"},
    {"unknown piece", withMoves("((add Mann))"), "Mann",
     "There is no piece Mann. Did you mean Man?"},
    {"test as a statement", withMoves("(n empty? add)"), "empty?",
     "empty? is a test, so it needs verify, if or while"},
    {"macro without brackets", withMoves("(n hop)", "(define hop add)"), "hop",
     "A macro is called in parentheses: (hop)"},
    {"missing argument", withMoves("((verify))"), "(verify)", "verify needs another argument"},
    {"extension in a plain file", withMoves("((let x 1))"), "let",
     "let is not plain ZRF. It needs (extensions 1) at the top of the file"},
    {"later extensions", withMoves("", "(extensions 2)"), "2",
     "Only version 1 of the extensions is known"},
    {"unclosed list", "(game (title \"x\")", "(", "This ( is never closed"},
    {"stray bracket", withMoves("", ")"), ")", "This ) closes nothing"},
    {"unclosed string", "(game (title \"x))", "\"", "This string has no closing quote"},
    {"no game", "(define a b)", "", "This file has no (game …)"},
    {"no board", "(game (players A) (turn-order A))", "game", "This game has no (board …)"},
    {"recursion", withMoves("((ping))", "(define ping (pong)) (define pong n (ping))"), "(ping)",
     "The macro ping calls itself, and so never ends"},
    {"recursion within a list", withMoves("((deep))", "(define deep (if true (deep)))"), "(deep)",
     "The macro deep calls itself, and so never ends"},
    {"deep nesting", std::string(100'000, '('), "(", "Lists are nested more than 250 deep"},
    {"missing include", withMoves("", "(include \"gone\")"), "(include \"gone\")",
     "The included file gone cannot be read"},
    {"unset flag", withMoves("((verify (flag? f)))"), "f",
     "The flag f is read before this block sets it. It starts as false here, but Zillions may keep "
     "its value from another block"},
    {"attribute of another engine", smallGame("(piece (name M) (attribute size 3))"), "3",
     "An attribute is true or false. Anything else but 0 is read as true"},
    {"undeclared move type", withMoves("((add-partial more))"), "more",
     "No piece has moves of the type more"},
    {"unknown clause", smallGame("(histroy \"x\")"), "histroy",
     "histroy means nothing here, so it is skipped. Did you mean history?"},
    {"a title above the code", "My game\n" + withMoves(""), "My",
     "Text outside parentheses is skipped"},
    {"plug-in", smallGame("(engine \"a.dll\")"), "(engine \"a.dll\")",
     "This game needs the Windows plug-in a.dll, which is never loaded. Its board can be shown, "
     "but not played"},
};

struct MacroCase {
    const char *name;
    std::string blocks;
    std::string macros;
    std::string moves;
};

const MacroCase macros[] = {
    {"items are spliced", "((twice e) add)", "(define twice $1 $1)", "Man b2 - d2"},
    {"names are pasted", "(hop 4)", "(define hop (c$1 add))", "Man b2 - c4"},
    {"the tenth argument", "(hop n n n n n n n n n w)", "(define hop ($10 add))", "Man b2 - a2"},
    {"arguments come from outer calls", "(outer n e)",
     "(define outer (inner w)) (define inner ($1 $2 $2 add))", "Man b2 - c2"},
    {"the later definition wins", "(hop)", "(define hop (n add)) (define hop (s add))",
     "Man b2 - b1"},
    {"a list as an argument", "(hop (opposite n))", "(define hop ($1 add))", "Man b2 - b1"},
    {"a macro as an argument", "(both hop)", "(define both ($1 n) ($1 s)) (define hop ($1 add))",
     "Man b2 - b1, Man b2 - b3"},
    {"untidy characters", "（ｎ\u00A0add\u3000）\r", "", "Man b2 - b3"},
    {"extension keywords are free names", "((count) add)", "(define count n)", "Man b2 - b3"},
};

Compilation compileWithFiles(const std::map<std::string, std::string> &files)
{
    const auto load = [&](const SourceFile &, std::string_view name) {
        return std::optional(SourceFile(std::string(name), files.at(std::string(name))));
    };
    return zrf::language().compile({{"main", files.at("main")}, {}, load});
}

} // namespace

class CompilerTest : public QObject {
    Q_OBJECT

private slots:
    void reportsMistakes_data() { addCases(mistakes); }
    void reportsMistakes()
    {
        const MistakeCase &test = currentCase(mistakes);
        const Compilation compilation = compile(zrf::language(), test.rules);
        QCOMPARE(compilation.diagnostics.size(), 1U);
        const Diagnostic &diagnostic = compilation.diagnostics.front();
        COMPARE_TEXT(diagnostic.message.english(), test.message);
        COMPARE_TEXT(std::string(compilation.sources[0].text(diagnostic.range)), test.culprit);
        QCOMPARE(compilation.program == nullptr, diagnostic.severity == Severity::Error);
    }

    void expandsMacros_data() { addCases(macros); }
    void expandsMacros()
    {
        const MacroCase &test = currentCase(macros);
        COMPARE_TEXT(movesOf(startGame(withMoves(test.blocks, test.macros))), test.moves);
    }

    void tracesAnErrorToTheArgumentAndFixesIt()
    {
        const std::string rules =
            withMoves("(outer nee)", "(define outer (inner $1))\n(define inner ($1 add))");
        const Compilation compilation = compile(zrf::language(), rules);
        const Diagnostic &error = compilation.diagnostics.at(0);
        std::vector<int> lines{compilation.sources[0].lineAt(error.range.begin)};
        for (const RelatedPlace &place : error.related)
            lines.push_back(compilation.sources[0].lineAt(place.range.begin));
        QCOMPARE(lines, (std::vector{2, 4, 3, 2}));
        COMPARE_TEXT(movesOf(startGame(applyEdits(rules, error.fix->edits))), "Man b2 - c3");
    }

    void stopsARunawayExpansion()
    {
        const Compilation compilation =
            compile(zrf::language(), withMoves("((m60))", doublingMacros(60)));
        COMPARE_TEXT(compilation.diagnostics.at(0).message.english(),
                     "The macros expand to more than 10000000 items or 1000000 calls");
    }

    void includesFilesButNotInACircle()
    {
        const std::string main = withMoves("(hop)", "(include \"lib\")");
        QVERIFY(compileWithFiles({{"main", main}, {"lib", "(define hop (n add))"}}).program);
        const Compilation circle =
            compileWithFiles({{"main", main}, {"lib", "(include \"main\")"}});
        COMPARE_TEXT(circle.diagnostics.at(0).message.english(), "main includes itself");
        QCOMPARE(circle.diagnostics[0].range.file, 1U);
    }

    void derivesVariants()
    {
        const std::string rules =
            R"((variant (title "Early") (pass-turn false) (loss-condition (White) stalemated)))" +
            smallGame(
                R"((piece (name Man) (moves (n add))) (board-setup (White (Man b2)))
                         (option "pass turn" true) (win-condition (White) (pieces-remaining 1)))",
                R"((variant (title "-")) (variant (title "Small") (piece (name Man) (moves (e add)))))");
        QCOMPARE(compile(zrf::language(), rules).variants,
                 (std::vector<std::string>{"Early", "Small", "Small (2)"}));
        COMPARE_TEXT(movesOf(startGame(rules)), "Man b2 - b3, Pass");
        COMPARE_TEXT(movesOf(startGame(rules, {}, {{setting::variant, "Small (2)"}})),
                     "Man b2 - c2, Pass");

        zrf::Game early = startGame(rules, {}, {{setting::variant, "Early"}});
        COMPARE_TEXT(movesOf(early), "Man b2 - b3");
        play(early, "b2-b3");
        COMPARE_TEXT(resultOf(early), "Draw by stalemate");
    }

    void findsAFaultyVariantOnlyWhenAskedTo()
    {
        const std::string rules =
            withMoves("", R"((variant (title "Bad") (piece (name Man) (moves (xyzzy)))))");
        QVERIFY(compile(zrf::language(), rules).diagnostics.empty());
        COMPARE_TEXT(compile(zrf::language(), rules, {{setting::checkAll, "true"}})
                         .diagnostics.at(0)
                         .message.english(),
                     "In the variant Bad: xyzzy is no statement, direction, position or macro");
    }

    void setsProseForDisplay()
    {
        const zrf::Game game = startGame(smallGame("(description \"One  \n two`s\\\\ three\\\")"));
        COMPARE_TEXT(game.rules().description, "One two\"s\n\nthree\n");
    }

    void showsWhatACallExpandsTo()
    {
        const std::string rules =
            withMoves("(hop n)", "(define hop ((twice $1) add)) (define twice $1 $1)");
        const Compilation compilation = compile(zrf::language(), rules);
        COMPARE_TEXT(
            *zrf::expandCallAt(compilation.sources, static_cast<Offset>(rules.find("hop n"))),
            "(n n add)\n");
        QVERIFY(!zrf::expandCallAt(compilation.sources, 0));
    }

    void coloursByRole()
    {
        using enum TokenKind;
        std::vector<TokenKind> kinds;
        for (const Token &token :
             zrf::language().tokenise("(m) (define m add empty? $1 count \"é\";x", {}))
            kinds.push_back(token.kind);
        QCOMPARE(kinds, (std::vector{Bracket, Label, Bracket, Bracket, Directive, Label, Keyword,
                                     Builtin, Target, Name, String, Comment}));
    }

    void documentsEveryKeyword()
    {
        const std::string manual =
            readFile("docs/zrf-reference.md") + readFile("docs/zrf-extension-reference.md");
        for (const Keyword &keyword : zrf::language().info().keywords) {
            const bool isListed = manual.find('`' + keyword.name) != std::string::npos ||
                                  manual.find('(' + keyword.name + ' ') != std::string::npos ||
                                  manual.find('(' + keyword.name + ')') != std::string::npos;
            QVERIFY2(isListed || keyword.name.starts_with("not-"), keyword.name.c_str());
        }
    }

    void survivesEveryTruncationAndGap()
    {
        const std::string rules = zrfExample("sainome");
        for (const Token &token : zrf::language().tokenise(rules, {})) {
            for (const std::size_t gap :
                 {std::size_t{token.end - token.begin}, std::string::npos}) {
                const Compilation compilation =
                    compile(zrf::language(), std::string(rules).erase(token.begin, gap));
                QVERIFY(compilation.program || hasErrors(compilation.diagnostics));
            }
        }
    }
};

KARAKURI_SUITE(CompilerTest)
#include "tst_compiler.moc"
