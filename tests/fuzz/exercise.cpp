#include "tests/fuzz/exercise.h"

#include "runtimes/core/debug/debugger.h"
#include "runtimes/core/run/input_feed.h"

#include <cstdio>
#include <cstdlib>

namespace karakuri::fuzz {
namespace {

void checkTokens(const std::vector<Token> &tokens, std::size_t textSize)
{
    Offset reached = 0;
    for (const Token &token : tokens) {
        require(reached <= token.begin && token.begin <= token.end, "tokens come in order");
        reached = token.end;
    }
    require(reached <= textSize, "tokens lie inside the text");
}

void checkRange(SourceRange range, const Sources &sources)
{
    require(range.file < sources.size() && range.begin <= range.end &&
                range.end <= sources[range.file].text().size(),
            "a range lies inside its file");
}

void checkPlaces(const Compilation &compilation)
{
    for (const Diagnostic &diagnostic : compilation.diagnostics) {
        checkRange(diagnostic.range, compilation.sources);
        for (const TextEdit &edit : diagnostic.fix.value_or(Fix()).edits)
            checkRange(edit.range, compilation.sources);
    }
    for (const Symbol &symbol : compilation.symbols)
        checkRange(symbol.nameRange, compilation.sources);
}

void runBriefly(const Compilation &compilation)
{
    InputFeed feed;
    feed.scriptKeys("1_4_A", false);
    for (const char *line : {"3", "A"})
        feed.queue(InputKind::Line, line);
    Debugger debugger(compilation.program, feed);
    debugger.resume(Motion::Continue);
    const auto deadline = Gate::WallClock::now() + std::chrono::milliseconds(50);
    if (debugger.advance({.step = 500, .deadline = deadline}).reason == Stop::Reason::Failed)
        checkRange(debugger.machine().failure().range, compilation.sources);
    for (const Frame &frame : debugger.machine().frames(8))
        checkRange(frame.range, compilation.sources);
    debugger.machine().variables(0);
}

void convertOnce(const Language &language, const Compilation &compilation)
{
    // One format for each input, or the appendices, keeps the fuzzer quick. Sound would not.
    const auto &formats = language.info().exportFormats;
    const std::size_t choice = compilation.sources[0].text().size() % (formats.size() + 1);
    if (choice == formats.size()) {
        language.appendices(compilation);
        return;
    }
    const ExportFormat &format = formats[choice];
    if (format.ending == "wav")
        return;
    if (const auto converted = language.convert(compilation, format.id); !converted)
        checkRange(converted.error().range, compilation.sources);
}

} // namespace

void require(bool isKept, const char *promise)
{
    if (isKept)
        return;
    std::fprintf(stderr, "Broken promise: %s\n", promise);
    std::abort();
}

Compilation exerciseSource(const Language &language, std::string_view text)
{
    const int resemblance = language.resemblance(text);
    require(0 <= resemblance && resemblance <= 100, "a resemblance is a percentage");
    checkTokens(language.tokenise(text, {}), text.size());

    Compilation compilation = language.compile({{"", std::string(text)}});
    require(compilation.program || hasErrors(compilation.diagnostics), "a refusal has a reason");
    checkPlaces(compilation);
    if (compilation.program) {
        convertOnce(language, compilation);
        runBriefly(compilation);
    }
    return compilation;
}

void exerciseImport(const Language &language, std::string_view bytes, std::string_view ending)
{
    const auto imported = language.import(bytes, ending);
    if (imported && *imported)
        checkPlaces(language.compile({{"", **imported}}));
}

} // namespace karakuri::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    karakuri::fuzz::testInput({reinterpret_cast<const char *>(data), size});
    return 0;
}
