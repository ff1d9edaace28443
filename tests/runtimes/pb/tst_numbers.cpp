#include "runtimes/pb/syntax/numerals.h"
#include "tests/runtimes/pb/helpers.h"
#include "tests/support/suites.h"

#include <QTest>

#include <random>

using namespace karakuri;
using namespace karakuri::pb;

namespace {

/// Long multiplication and addition on digit strings, which share nothing with Decimal.
using Digits = std::vector<int>; // lowest first

Digits digitsOf(std::int64_t magnitude, int zeros)
{
    Digits digits(zeros);
    for (; magnitude > 0; magnitude /= 10)
        digits.push_back(static_cast<int>(magnitude % 10));
    return digits;
}

/// a + factor × b, which must not be negative.
Digits plusMultiple(Digits a, const Digits &b, std::int64_t factor)
{
    a.resize(std::max(a.size(), b.size()) + 14);
    std::int64_t carry = 0;
    for (std::size_t at = 0; at < a.size(); ++at) {
        const std::int64_t sum = carry + a[at] + (at < b.size() ? factor * b[at] : 0);
        a[at] = static_cast<int>((sum % 10 + 10) % 10);
        carry = (sum - a[at]) / 10;
    }
    return a;
}

Decimal firstTwelve(Digits digits, int power)
{
    while (!digits.empty() && digits.back() == 0)
        digits.pop_back();
    std::int64_t kept = 0;
    for (int count = 0; count < 12 && !digits.empty(); ++count, digits.pop_back())
        kept = kept * 10 + digits.back();
    return Decimal::scaled(kept, power + static_cast<int>(digits.size()));
}

} // namespace

class Numbers : public QObject {
    Q_OBJECT

private slots:
    void calculates_data()
    {
        QTest::addColumn<QString>("value");
        const std::pair<const char *, const char *> cases[] = {
            {"1/3", "0.333333333333"},
            {"2/3", "0.666666666666"},
            {"1/3*3", "0.999999999999"},
            {".1+.2", "0.3"},
            {"1ᴇ⁻99/10", "0"},
            {"1234567890129", "1.23456789012ᴇ12"},
            {"2+3*SIN (17+13)↑2", "2.75"},
            {"FRAC (7800/96)", "0.25"},
            {"ᴇ3", "1000"},
            {"2E-3", "0.002"},
            {"-2↑2", "-4"},
            {"2↑3↑2", "64"},
            {"2↑-1", "0.5"},
            {"(-2)↑3", "-8"},
            {"3↑20", "3486784401"},
            {"7↑0", "1"},
            {"2*-3", "-6"},
            {"--3", "3"},
            {"2*(3+(4", "14"},
            {"SGN FRAC 2.5*(4-1", "3"},
            {"LOG 10", "1"},
            {"LOG 1", "0"},
            {"LOG 1ᴇ⁻7", "-7"},
            {"EXP 0", "1"},
            {"EXP 1", "2.71828182846"},
            {"SQR 144", "12"},
            {"SIN 180", "0"},
            {"COS 90", "0"},
            {"SIN -270", "1"},
            {"COS 1080", "1"},
            {"TAN 45", "1"},
            {"ASN .5", "30"},
            {"ACS -1", "180"},
            {"ATN 1", "45"},
            {"INT -2.5", "-3"},
            {"INT -.1", "-1"},
            {"INT 2.9", "2"},
            {"FRAC -2.5", "-0.5"},
            {"ABS -7", "7"},
            {"RND(56.088,-2)", "56.1"},
            {"RND(-2.5,-1)", "-3"},
            {"RND(1250,1)", "1300"},
            {"RND(4,5)", "0"},
            {"π", "3.14159265359"},
            {"-.5<.25", "true"},
            {"-10<-9", "true"},
            {"0>-1ᴇ⁻50", "true"},
            {"\"AB\"<\"ABC\"", "true"},
            {"\"9\"<\"A\"", "true"},
            {"\"+\"<\"!\"", "true"},
            {"1<2;3<2", "false"}};
        for (const auto &[expression, value] : cases)
            QTest::newRow(expression) << value;
    }

    void calculates()
    {
        QFETCH(QString, value);
        QCOMPARE(qt(test::Runner(language(), "").value(QTest::currentDataTag())), value);
    }

    void prints_data()
    {
        QTest::addColumn<QString>("shown");
        const std::pair<const char *, const char *> cases[] = {
            // The first six are from Casio's manual.
            {"PRINT SQR 2+SQR 5", " 3.65028154"},
            {"PRINT LN 90", " 4.49980967"},
            {"PRINT ABS (-78.9/5.6)", " 14.08928571"},
            {"PRINT π*2↑2", " 12.56637061"},
            {"SET F2:PRINT 123/7", " 17.57"},
            {"SET E4:PRINT 100/6", " 1.667ᴇ01"},
            {"SET F2:PRINT 5", " 5.00"},
            {"SET F0:PRINT 2.5", " 3"},
            {"SET F1:PRINT .01", " 0.0"},
            {"SET E0:PRINT 2", "2.0000000ᴇ00"},
            {"SET F2:SET N:PRINT .5", " 0.5"},
            {"PRINT 0", " 0"},
            {"PRINT -2/3", "-0.666666667"},
            {"PRINT 9999999999", " 9999999999"},
            {"PRINT 9999999999.5", " 1ᴇ10"},
            {"PRINT .001", " 0.001"},
            {"PRINT .00099", " 9.9ᴇ⁻04"},
            {"PRINT -1ᴇ20/3", "-3.333333ᴇ19"},
            {"PRINT 9.99999999999ᴇ99", "9.9999999ᴇ99"},
            {"MODE 5:PRINT SIN π;COS (π/2);SIN (π/2", " 0 0 1"},
            {"MODE 5:PRINT SIN 1ᴇ⁻20", " 1ᴇ⁻20"},
            {"MODE 6:PRINT SIN 100;ATN 1", " 1 50"},
            {"PRINT 1ᴇ99*10", "ERR3 P0-1"},
            {"PRINT 1ᴇ100", "ERR3 P0-1"},
            {"PRINT 1/0", "ERR3 P0-1"},
            {"PRINT 0↑0", "ERR3 P0-1"},
            {"PRINT (-8)↑.5", "ERR3 P0-1"},
            {"PRINT SQR -1", "ERR3 P0-1"},
            {"PRINT LN 0", "ERR3 P0-1"},
            {"PRINT TAN 90", "ERR3 P0-1"},
            {"PRINT SIN 1440", "ERR3 P0-1"},
            {"PRINT ASN 1.1", "ERR3 P0-1"},
            {"PRINT EXP 1ᴇ9", "ERR3 P0-1"},
            {"PRINT RND(1,100)", "ERR5 P0-1"}};
        for (const auto &[statements, shown] : cases)
            QTest::newRow(statements) << shown;
    }

    void prints()
    {
        QFETCH(QString, shown);
        test::Runner runner(language(), std::string("1 ") + QTest::currentDataTag());
        QCOMPARE(shownBy(runner), QStringList{shown});
    }

    void agreesWithLongArithmetic()
    {
        std::mt19937_64 chance(1982);
        const auto twelveDigits = [&] {
            const auto digits =
                static_cast<std::int64_t>(100'000'000'000 + chance() % 900'000'000'000);
            return chance() % 4 == 0 ? digits / 100'000'000'000 * 100'000'000'000 : digits;
        };
        for (int round = 0; round < 3000; ++round) {
            const std::int64_t a = twelveDigits();
            const std::int64_t b = twelveDigits();
            const int shift = static_cast<int>(chance() % 24) + (a < b ? 1 : 0);
            const Decimal x = Decimal::scaled(a, shift - 20);
            const Decimal y = Decimal::scaled(b, -20);
            QVERIFY(x + y == firstTwelve(plusMultiple(digitsOf(a, shift), digitsOf(b, 0), 1), -20));
            QVERIFY(y - x ==
                    -firstTwelve(plusMultiple(digitsOf(a, shift), digitsOf(b, 0), -1), -20));
            QVERIFY(-x * y == -firstTwelve(plusMultiple({}, digitsOf(a, shift), b), -40));

            Digits quotient;
            for (std::int64_t rest = a; quotient.size() < 14; rest = rest % b * 10)
                quotient.insert(quotient.begin(), static_cast<int>(rest / b));
            QVERIFY(x / -y == -firstTwelve(quotient, shift - 13));
            QVERIFY(readNumeral(shortestNumeral(x))->value == x);
        }
    }
};

KARAKURI_SUITE(Numbers)
#include "tst_numbers.moc"
