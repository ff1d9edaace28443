#include "tests/bench/speed/measure.h"
#include "tests/bench/speed/rows.h"
#include "tests/support/files.h"

#include <QFile>

namespace karakuri::bench {

namespace {

QByteArray contentOf(const QString &path)
{
    return QByteArray::fromStdString(test::readFile(path.toStdString()));
}

void measureCase(const QString &name)
{
    const QString stem = shared("cases/lisp/" + name);
    const QString source = QFile::exists(stem + ".mx") ? stem + ".mx" : stem + ".klisp";
    const QString clisp = installed("clisp");
    const QString sbcl = installed("sbcl");
    const QString twin = scratchFile("twin.lisp", contentOf(stem + ".lisp"));
    runProgram(clisp, {"-q", "-norc", "-c", twin});
    runProgram(sbcl, {"--script",
                      scratchFile("compile.lisp", "(compile-file \"" + twin.toUtf8() + "\")")});

    const auto timed = [&](const QString &program, const QStringList &arguments) {
        return [=] {
            const Finished run = runProgram(program, arguments, contentOf(stem + ".bench.in"));
            require(run.output.toUtf8() == contentOf(stem + ".bench.out"),
                    program + " printed " + run.output);
            return run.times.processor;
        };
    };
    const std::vector<double> best =
        bestOf(3, {timed(built("karakuri-cli"), {"run", source}),
                   timed(clisp, {"-q", "-norc", scratchPath("twin.fas")}),
                   timed(sbcl, {"--script", scratchPath("twin.fasl")})});
    report(name, best[1] / best[0], "x",
           QString("%1; CLISP %2; SBCL %3")
               .arg(milliseconds(best[0]), milliseconds(best[1]), milliseconds(best[2])));
}

} // namespace

void measureLisp()
{
    for (const char *name : {"15-tak", "16-fib", "17-queens", "18-deriv", "19-trees"})
        measureCase(name);
}

} // namespace karakuri::bench
