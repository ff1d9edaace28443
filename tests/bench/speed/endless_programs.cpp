#include "tests/bench/speed/endless_programs.h"

namespace karakuri::bench {

const EndlessProgram gmc4Loop{"GMC-4 loop", "asm", R"(target gmc4
again:  AIA 1
        AM
        KA
        JUMP again
        JUMP again
        AO
)"};

const EndlessProgram gmc4Output{"GMC-4 output", "asm", R"(target gmc4
again:  AIA 1
        AO
        CAL SHTS
        JUMP again
        JUMP again
        AO
)"};

const EndlessProgram pbLoop{"PB-100 loop", "bas", R"(10 A=A+1:B=INT (A/7):IF KEY="Q" THEN 30
20 GOTO 10
30 PRINT A
)"};

const EndlessProgram pbOutput{"PB-100 output", "bas", R"(10 A=A+1:PRINT A;
20 GOTO 10
30 PRINT A
)"};

const EndlessProgram lispLoop{"LISP loop", "mx", R"(
fib[n] = [lessp[n;2] → n; T → plus[fib[sub1[n]]; fib[difference[n;2]]]]
prog[[]; AGAIN list[fib[12]]; go[AGAIN]]
print[NEVER]
)"};

const EndlessProgram lispOutput{"LISP output", "mx", R"(
prog[[n]; n := 0; AGAIN print[list[LINE; n := add1[n]]]; go[AGAIN]]
print[NEVER]
)"};

// The heap holds 3,000,000 cells.
const EndlessProgram lispFullHeap{"LISP heap 90% full", "mx", R"(
prog[[kept; n]; n := 2700000;
  FILL kept := cons[A; kept]; [greaterp[n := sub1[n]; 0] → go[FILL]];
  CHURN n := list[A; B; C]; go[CHURN]]
print[NEVER]
)"};

} // namespace karakuri::bench
