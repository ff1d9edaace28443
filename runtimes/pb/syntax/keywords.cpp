#include "runtimes/pb/syntax/keywords.h"

#include <vector>

namespace karakuri::pb {

std::span<const KeywordEntry> keywordTable()
{
    using enum KeywordEntry::Role;
    constexpr Version v1 = Version::One;
    constexpr Version v2 = Version::Two;
    static const std::vector<KeywordEntry> table = {
        {code::Sin, "SIN", Function, v1, "SIN x", Message::tr("The sine, in the current unit.")},
        {code::Cos, "COS", Function, v1, "COS x", Message::tr("The cosine, in the current unit.")},
        {code::Tan, "TAN", Function, v1, "TAN x", Message::tr("The tangent, in the current unit.")},
        {code::Asn, "ASN", Function, v1, "ASN x", Message::tr("The angle whose sine is x.")},
        {code::Acs, "ACS", Function, v1, "ACS x", Message::tr("The angle whose cosine is x.")},
        {code::Atn, "ATN", Function, v1, "ATN x", Message::tr("The angle whose tangent is x.")},
        {code::Log, "LOG", Function, v1, "LOG x", Message::tr("The logarithm to base 10.")},
        {code::Ln, "LN", Function, v1, "LN x", Message::tr("The natural logarithm.")},
        {code::Exp, "EXP", Function, v1, "EXP x", Message::tr("e to the power x.")},
        {code::Sqr, "SQR", Function, v1, "SQR x", Message::tr("The square root.")},
        {code::Int, "INT", Function, v1, "INT x", Message::tr("Rounds down: INT -2.5 is -3.")},
        {code::Frac, "FRAC", Function, v1, "FRAC x", Message::tr("The part after the point.")},
        {code::Abs, "ABS", Function, v1, "ABS x", Message::tr("x without its sign.")},
        {code::Sgn, "SGN", Function, v1, "SGN x", Message::tr("-1, 0 or 1, by the sign of x.")},
        {code::Rnd, "RND(", Function, v1, "RND(x,y)",
         Message::tr("Rounds away the digit worth 10↑y: RND(3.14,-2) is 3.1.")},
        {code::Ran, "RAN#", Function, v1, "RAN#", Message::tr("A random number between 0 and 1.")},
        {code::Len, "LEN(", Function, v1, "LEN(A$)",
         Message::tr("How many characters a string variable holds.")},
        {code::Val, "VAL(", Function, v1, "VAL(A$)",
         Message::tr("The number that a string variable starts with.")},
        {code::Mid, "MID(", Function, v1, "MID(m[,n])",
         Message::tr("n characters of $ from position m, counted from 1, or all the rest.")},
        {code::Key, "KEY", Function, v1, "KEY",
         Message::tr("The key that is held at this instant, or \"\". It never waits.")},
        {code::Str, "STR$(", Function, v2, "STR$(x)", Message::tr("The digits of x, as a string.")},
        {code::MidString, "MID$(", Function, v2, "MID$(m[,n])",
         Message::tr("The same as MID(. It too works on $ alone.")},
        {code::Deg, "DEG(", Function, v2, "DEG(d,m,s)",
         Message::tr("Converts from degrees, minutes and seconds. It is counted but not run.")},
        {code::Dms, "DMS$(", Function, v2, "DMS$(x)",
         Message::tr("Converts to degrees, minutes and seconds. It is counted but not run.")},

        {code::Csr, "CSR", Clause, v1, "PRINT CSR n;",
         Message::tr("Moves the cursor to cell n, from 0 to 11, and erases nothing.")},
        {code::To, "TO", Clause, v1, "FOR v=a TO b", Message::tr("Gives a loop's last value.")},
        {code::Step, "STEP", Clause, v1, "FOR v=a TO b STEP c",
         Message::tr("Gives what NEXT adds, which may be negative or a fraction.")},
        {code::Then, "THEN", Clause, v1, "IF a=b THEN line",
         Message::tr("Jumps as GOTO does. Version 2 also takes statements here.")},
        {code::For, "FOR", Statement, v1, "FOR v=a TO b [STEP c]",
         Message::tr("Begins a loop, which runs at least once. Four can be open.")},
        {code::Next, "NEXT", Statement, v1, "NEXT v",
         Message::tr("Adds the step to v, and repeats unless v has passed the last value.")},
        {code::Goto, "GOTO", Statement, v1, "GOTO line | #area",
         Message::tr("Jumps. The target may be any expression; its fraction is cut off.")},
        {code::Gosub, "GOSUB", Statement, v1, "GOSUB line | #area",
         Message::tr("Calls a subroutine. Eight calls can be open.")},
        {code::Return, "RETURN", Statement, v1, "RETURN",
         Message::tr("Goes back to the statement after the latest GOSUB.")},
        {code::If, "IF", Statement, v1, "IF a=b THEN line | IF a=b;statements",
         Message::tr("Skips the whole rest of the line unless the comparison holds.")},
        {code::Print, "PRINT", Statement, v1, "PRINT item;item",
         Message::tr("Writes over the cells at the cursor, then waits for EXE unless it ends in a "
                     "semicolon. Alone, it clears the display.")},
        {code::Input, "INPUT", Statement, v1, "INPUT [\"text\",]v",
         Message::tr("Waits for a value to be typed. A number may be any expression.")},
        {code::Mode, "MODE", Statement, v1, "MODE n",
         Message::tr("4 is degrees, 5 radians, 6 grads, 7 printer on and 8 printer off.")},
        {code::Stop, "STOP", Statement, v1, "STOP", Message::tr("Waits for EXE, then goes on.")},
        {code::End, "END", Statement, v1, "END", Message::tr("Ends the run.")},
        {code::Vac, "VAC", Statement, v1, "VAC", Message::tr("Clears every variable.")},
        {code::Set, "SET", Statement, v1, "SET Fn | En | N",
         Message::tr("Shows numbers with n decimals, with n digits and an exponent, or normally.")},
        {code::Put, "PUT", Statement, v1, "PUT [\"name\"] v[,v]",
         Message::tr("Saves a range of variables on tape.")},
        {code::Get, "GET", Statement, v1, "GET [\"name\"] v[,v]",
         Message::tr("Loads a range of variables from tape.")},
        {code::Beep, "BEEP", Statement, v2, "BEEP [0 | 1]", Message::tr("A low or a high tone.")},
        {code::Let, "LET", Statement, v2, "LET v=x",
         Message::tr("Assigns. It can be left out, which saves a step.")},
        {code::On, "ON", Statement, v2, "ON n GOTO line,line",
         Message::tr("Takes the n-th target, with GOTO or GOSUB, or goes on if there is none.")},
        {code::Read, "READ", Statement, v2, "READ v,v",
         Message::tr("Takes the next items of this area's DATA.")},
        {code::Restore, "RESTORE", Statement, v2, "RESTORE [line]",
         Message::tr("Makes READ start again, from the top or from a line.")},
        {code::Data, "DATA", Statement, v2, "DATA item,item", Message::tr("Holds items for READ.")},
        {code::Rem, "REM", Statement, v2, "REM text",
         Message::tr("A remark, at a step a character. A line that starts with # costs nothing.")},
        {code::Clear, "CLEAR", Statement, v2, "CLEAR",
         Message::tr("Clears every variable. In version 1 it erases the program instead.")},
        {code::Write, "WRITE#", Statement, v2, "WRITE# item",
         Message::tr("Writes to the data bank. It is counted but not run.")},

        {code::Defm, "DEFM", Command, v1, "DEFM n",
         Message::tr("Makes n variables after Z, at 8 steps each. #defm keeps it with a listing.")},
        {code::Save, "SAVE", Command, v1, "SAVE [A] [\"name\"]",
         Message::tr("Saves programs on tape. Export a WAV file instead.")},
        {code::Load, "LOAD", Command, v1, "LOAD [A] [\"name\"]",
         Message::tr("Loads programs from tape. Open a WAV file instead.")},
        {code::Verify, "VERIFY", Command, v2, "VERIFY", Message::tr("Checks a tape.")},
        {code::Verify, "VER", Command, v1, "VER", Message::tr("Checks a tape.")},
        {code::List, "LIST", Command, v1, "LIST [line | A]",
         Message::tr("Lists this area from a line, or all the areas.")},
        {code::Run, "RUN", Command, v1, "RUN [line]",
         Message::tr("Runs this area. The variables keep their values.")},
        {code::New, "NEW", Command, v2, "NEW [ALL]",
         Message::tr("Erases this area, or all, from the machine. The listing stays.")},
        {code::New, "CLEAR", Command, v1, "CLEAR [A]", {}},
        {code::All, "ALL", Clause, v2, "NEW ALL", Message::tr("Means all ten areas.")},
        {code::Pass, "PASS", Command, v2, "PASS \"word\"",
         Message::tr("Locks the programs against LIST and NEW. The same word unlocks them.")},
    };
    return table;
}

const KeywordEntry *keywordFor(Code c, Version version)
{
    if (c <= code::None)
        return nullptr;
    const KeywordEntry *found = nullptr;
    for (const KeywordEntry &keyword : keywordTable()) {
        if (keyword.code == c && (!found || keyword.since == version))
            found = &keyword;
    }
    return found;
}

} // namespace karakuri::pb
