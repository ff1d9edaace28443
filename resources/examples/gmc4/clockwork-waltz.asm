; Clockwork waltz
;
; A tune for the kit's music mode, which plays pairs of pitch and length from memory.
; On a real kit, key it in and press RESET, A, RUN.

        mml t105 l8
        mml c e g >c4 <g        ; a number is the length: 4 is a quarter, 8 an eighth
        mml a >c <a g4.         ; > goes up an octave and < down; a dot adds a half
        mml f a f e g e
        mml d e f g4 r          ; r is a rest
        mml c e g >e4 d
        mml c <b a g4 e
        mml f >d <b >c2
        dn F, F                 ; the end. F, 0 would repeat
