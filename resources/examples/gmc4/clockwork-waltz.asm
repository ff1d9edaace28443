; Clockwork waltz
;
; A tune for the kit's music mode, which plays notes from memory.
; On a real kit, key it in and press RESET, A, RUN.

        mml t105 l8
        mml c e g >c4 <g        ; 4 is a quarter note and 8 an eighth
        mml a >c <a g4.         ; > goes up an octave, and < down
        mml f a f e g e
        mml d e f g4 r          ; r is a rest
        mml c e g >e4 d
        mml c <b a g4 e
        mml f >d <b >c2
        dn F, F                 ; the end. F, 0 would repeat
