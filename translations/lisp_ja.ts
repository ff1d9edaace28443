<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>karakuri::Message</name>
    <message>
        <source>The index %1 is outside the array %2, whose indices run from 0 to %3</source>
        <translation>添字 %1 は配列 %2 の範囲外です。添字は 0 から %3 までです</translation>
    </message>
    <message>
        <source>Declares an array for each (name (size ...) LIST) in l. name[i] reads an element, and name[SET;x;i] writes it</source>
        <translation>l の各 (名前 (大きさ ...) LIST) について配列を宣言します。name[i] で要素を読み、name[SET;x;i] で書き込みます</translation>
    </message>
    <message>
        <source>The symbol that prints as “%1”</source>
        <translation>「%1」と印字されるシンボル</translation>
    </message>
    <message>
        <source>True</source>
        <translation>真</translation>
    </message>
    <message>
        <source>False, and the empty list</source>
        <translation>偽。空リストでもあります</translation>
    </message>
    <message>
        <source>False, unless a variable has this name</source>
        <translation>偽。ただし同じ名前の変数があればその値</translation>
    </message>
    <message>
        <source>The list of all interned symbols</source>
        <translation>登録されているすべてのシンボルのリスト</translation>
    </message>
    <message>
        <source>The character that was read last</source>
        <translation>最後に読んだ文字</translation>
    </message>
    <message>
        <source>The column of the character that was read last</source>
        <translation>最後に読んだ文字の桁位置</translation>
    </message>
    <message>
        <source>What reading a character gives at the end of the input</source>
        <translation>入力の終わりで文字を読んだときの値</translation>
    </message>
    <message>
        <source>What reading a character gives at the end of a line</source>
        <translation>行の終わりで文字を読んだときの値</translation>
    </message>
    <message>
        <source>Too many arguments: %1 takes %2 and is given %3</source>
        <translation>引数が多すぎます。%1 の引数は %2 個ですが、%3 個渡されています</translation>
    </message>
    <message>
        <source>Too few arguments: %1 takes %2 and is given %3</source>
        <translation>引数が足りません。%1 の引数は %2 個ですが、%3 個渡されています</translation>
    </message>
    <message>
        <source>PACK&apos;s buffer holds only %1 characters</source>
        <translation>PACK のバッファには %1 文字までしか入りません</translation>
    </message>
    <message>
        <source>INTERN makes no name of more than %1 characters</source>
        <translation>INTERN で作れる名前は %1 文字までです</translation>
    </message>
    <message>
        <source>“%1” is not a number, or is out of range</source>
        <translation>「%1」は数でないか、範囲外です</translation>
    </message>
    <message>
        <source>The next S-expression that is typed, not evaluated</source>
        <translation>次に入力された S 式（評価はしません）</translation>
    </message>
    <message>
        <source>Prints x, ends the line, and gives x</source>
        <translation>x を印字して改行し、x を返します</translation>
    </message>
    <message>
        <source>Prints x without ending the line, and gives x</source>
        <translation>改行せずに x を印字し、x を返します</translation>
    </message>
    <message>
        <source>Ends the line</source>
        <translation>改行します</translation>
    </message>
    <message>
        <source>PRINT for the card punch, which here is the teletype too</source>
        <translation>カードパンチ用の PRINT。ここではテレタイプに出力します</translation>
    </message>
    <message>
        <source>The first character of the next line that is typed</source>
        <translation>次に入力された行の最初の文字</translation>
    </message>
    <message>
        <source>The next character that is typed, or EOR at the end of its line</source>
        <translation>次に入力された文字。行の終わりでは EOR</translation>
    </message>
    <message>
        <source>Skips the rest of the line that was typed</source>
        <translation>入力された行の残りを読み飛ばします</translation>
    </message>
    <message>
        <source>Empties PACK&apos;s buffer</source>
        <translation>PACK のバッファを空にします</translation>
    </message>
    <message>
        <source>Adds a character to the buffer for MKNAM and NUMOB</source>
        <translation>MKNAM と NUMOB が使うバッファに 1 文字加えます</translation>
    </message>
    <message>
        <source>Empties the buffer into a print name</source>
        <translation>バッファの内容を印字名にして、バッファを空にします</translation>
    </message>
    <message>
        <source>The symbol that has a print name</source>
        <translation>その印字名を持つシンボル</translation>
    </message>
    <message>
        <source>Empties the buffer into a number</source>
        <translation>バッファの内容を数にして、バッファを空にします</translation>
    </message>
    <message>
        <source>The characters of a symbol, or of a word of a print name</source>
        <translation>シンボル、または印字名の 1 語を構成する文字のリスト</translation>
    </message>
    <message>
        <source>Whether c is a letter</source>
        <translation>c が英字かどうか</translation>
    </message>
    <message>
        <source>Whether c is a digit</source>
        <translation>c が数字かどうか</translation>
    </message>
    <message>
        <source>Whether c is one of + - * / =</source>
        <translation>c が + - * / = のいずれかかどうか</translation>
    </message>
    <message>
        <source>Whether c is the minus sign</source>
        <translation>c がマイナス記号かどうか</translation>
    </message>
    <message>
        <source>The program called ERROR with %1</source>
        <translation>プログラムが %1 を引数に ERROR を呼びました</translation>
    </message>
    <message>
        <source>x itself, not evaluated</source>
        <translation>x そのもの（評価しません）</translation>
    </message>
    <message>
        <source>The function f, together with the bindings that hold here</source>
        <translation>関数 f と、この場所での束縛の組</translation>
    </message>
    <message>
        <source>The value of the first clause whose test is true. In M-expressions: [test -&gt; value; ...]</source>
        <translation>条件が真になる最初の節の値。M 式では [条件 -&gt; 値; ...]</translation>
    </message>
    <message>
        <source>Binds the variables to NIL and runs the statements in order. A bare name is a label</source>
        <translation>変数を NIL に束縛し、文を順に実行します。名前だけの文はラベルです</translation>
    </message>
    <message>
        <source>A function without a name</source>
        <translation>名前のない関数</translation>
    </message>
    <message>
        <source>The function f, which can call itself by the name</source>
        <translation>その名前で自分自身を呼べる関数 f</translation>
    </message>
    <message>
        <source>Goes on at a label of the PROG that is running</source>
        <translation>実行中の PROG のラベルへ飛びます</translation>
    </message>
    <message>
        <source>Leaves the PROG that is running, with the value x</source>
        <translation>実行中の PROG を値 x で抜けます</translation>
    </message>
    <message>
        <source>Sets the newest binding of a variable, and gives x. The same as name := x</source>
        <translation>変数の最新の束縛に代入し、x を返します。name := x と同じです</translation>
    </message>
    <message>
        <source>Like SETQ, but evaluates its first argument</source>
        <translation>SETQ と同様ですが、第 1 引数を評価します</translation>
    </message>
    <message>
        <source>Makes a global constant, which hides every variable of its name. Gives x in KLISP, and otherwise (x)</source>
        <translation>大域定数を作ります。同じ名前の変数はすべて隠されます。値は KLISP では x、それ以外では (x) です</translation>
    </message>
    <message>
        <source>T unless an argument is NIL; it stops at the first that is</source>
        <translation>NIL の引数がなければ T。最初の NIL で評価をやめます</translation>
    </message>
    <message>
        <source>T if any argument is true; it stops at the first that is</source>
        <translation>真の引数があれば T。最初の真で評価をやめます</translation>
    </message>
    <message>
        <source>The e of the first choice [q;e] whose q is EQUAL to the key, or else the default</source>
        <translation>q がキーと EQUAL になる最初の選択肢 [q;e] の e。なければ既定値</translation>
    </message>
    <message>
        <source>Evaluates both, and gives y</source>
        <translation>両方を評価し、y を返します</translation>
    </message>
    <message>
        <source>The value of the form e, with the association list a</source>
        <translation>連想リスト a のもとでの式 e の値</translation>
    </message>
    <message>
        <source>The values of the forms in l, with the association list a</source>
        <translation>連想リスト a のもとでの、l の各式の値</translation>
    </message>
    <message>
        <source>Calls f with a list of arguments, and with the association list a</source>
        <translation>引数のリストと連想リスト a で f を呼びます</translation>
    </message>
    <message>
        <source>Calls f with a list of arguments, as a deck does</source>
        <translation>カードデッキと同じように、引数のリストで f を呼びます</translation>
    </message>
    <message>
        <source>Raises the error A1, showing x</source>
        <translation>x を示してエラー A1 を起こします</translation>
    </message>
    <message>
        <source>A list of the value of e, or NIL after an error or more than n conses</source>
        <translation>e の値を要素とするリスト。エラーが起きるか CONS が n 回を超えると NIL</translation>
    </message>
    <message>
        <source>The list of what f gives for each tail of l</source>
        <translation>l とその各 CDR に f を適用した結果のリスト</translation>
    </message>
    <message>
        <source>The lists that f gives for each tail of l, joined in place</source>
        <translation>l とその各 CDR に f を適用した結果を、破壊的につないだリスト</translation>
    </message>
    <message>
        <source>Calls f with each tail of l, and gives NIL</source>
        <translation>l とその各 CDR に f を適用し、NIL を返します</translation>
    </message>
    <message>
        <source>f of the first tail of l for which p holds, or else u[NIL]</source>
        <translation>l とその各 CDR のうち、p を満たす最初のものに f を適用した値。なければ u[NIL]</translation>
    </message>
    <message>
        <source>The first pair whose CAR is the key, or else u[]</source>
        <translation>CAR がキーである最初の対。なければ u[]</translation>
    </message>
    <message>
        <source>PAIR needs two lists of one length, not of %1 and %2</source>
        <translation>PAIR には同じ長さのリストが 2 つ必要ですが、長さが %1 と %2 です</translation>
    </message>
    <message>
        <source>Short for %1</source>
        <translation>%1 の略記</translation>
    </message>
    <message>
        <source>The first half of a pair, which is the first item of a list</source>
        <translation>対の左側。リストなら先頭の要素</translation>
    </message>
    <message>
        <source>The second half of a pair, which is the rest of a list</source>
        <translation>対の右側。リストなら先頭を除いた残り</translation>
    </message>
    <message>
        <source>A new pair of x and y</source>
        <translation>x と y の新しい対</translation>
    </message>
    <message>
        <source>Whether x is a symbol or a number</source>
        <translation>x がシンボルまたは数かどうか</translation>
    </message>
    <message>
        <source>Whether x and y are the same symbol, number or pair</source>
        <translation>x と y が同一のシンボル、数、対かどうか</translation>
    </message>
    <message>
        <source>Whether x and y have the same structure</source>
        <translation>x と y の構造が同じかどうか</translation>
    </message>
    <message>
        <source>Whether x is NIL</source>
        <translation>x が NIL かどうか</translation>
    </message>
    <message>
        <source>The list of the arguments</source>
        <translation>引数を並べたリスト</translation>
    </message>
    <message>
        <source>Overwrites the CAR of x with y, and gives x</source>
        <translation>x の CAR を y に書き換え、x を返します</translation>
    </message>
    <message>
        <source>Overwrites the CDR of x with y, and gives x</source>
        <translation>x の CDR を y に書き換え、x を返します</translation>
    </message>
    <message>
        <source>A copy of the list x that goes on into y</source>
        <translation>リスト x のコピーの後ろに y を続けたもの</translation>
    </message>
    <message>
        <source>Joins two lists in place</source>
        <translation>2 つのリストを破壊的につなぎます</translation>
    </message>
    <message>
        <source>Joins any number of lists in place</source>
        <translation>任意個のリストを破壊的につなぎます</translation>
    </message>
    <message>
        <source>A copy of every pair of x</source>
        <translation>x のすべての対をコピーしたもの</translation>
    </message>
    <message>
        <source>The items of l, last first</source>
        <translation>l の要素を逆順にしたリスト</translation>
    </message>
    <message>
        <source>How many items l has</source>
        <translation>l の要素の個数</translation>
    </message>
    <message>
        <source>Whether an item of l is EQUAL to x</source>
        <translation>l に x と EQUAL な要素があるかどうか</translation>
    </message>
    <message>
        <source>Unlinks the first item of l that is EQUAL to x, and gives the list</source>
        <translation>x と EQUAL な最初の要素を l から取り除き、そのリストを返します</translation>
    </message>
    <message>
        <source>z, with new for every part that is EQUAL to old</source>
        <translation>z のうち old と EQUAL な部分をすべて new に置き換えたもの</translation>
    </message>
    <message>
        <source>z, with the substitutions that the pairs (old . new) ask for</source>
        <translation>対 (old . new) のとおりに z を置き換えたもの</translation>
    </message>
    <message>
        <source>The list that pairs each item of x with that of y</source>
        <translation>x と y の要素を順に対にしたリスト</translation>
    </message>
    <message>
        <source>The result is too large</source>
        <translation>計算結果が大きすぎます</translation>
    </message>
    <message>
        <source>Division by zero</source>
        <translation>0 で割っています</translation>
    </message>
    <message>
        <source>A negative number has no floating power</source>
        <translation>負の数のべき乗では、指数に浮動小数点数を使えません</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>和</translation>
    </message>
    <message>
        <source>The product</source>
        <translation>積</translation>
    </message>
    <message>
        <source>x minus y</source>
        <translation>x から y を引いた値</translation>
    </message>
    <message>
        <source>x with the other sign</source>
        <translation>x の符号を反転した値</translation>
    </message>
    <message>
        <source>x plus 1</source>
        <translation>x に 1 を足した値</translation>
    </message>
    <message>
        <source>x minus 1</source>
        <translation>x から 1 を引いた値</translation>
    </message>
    <message>
        <source>x divided by y; for integers, truncated towards zero</source>
        <translation>x を y で割った商。整数同士なら 0 の方向に切り捨てます</translation>
    </message>
    <message>
        <source>What is left of x after dividing by y, with the sign of x</source>
        <translation>x を y で割った余り。符号は x と同じです</translation>
    </message>
    <message>
        <source>The list of the quotient and the remainder</source>
        <translation>商と余りのリスト</translation>
    </message>
    <message>
        <source>The largest argument</source>
        <translation>最大の引数</translation>
    </message>
    <message>
        <source>The smallest argument</source>
        <translation>最小の引数</translation>
    </message>
    <message>
        <source>1 divided by x; 0 for any integer</source>
        <translation>x の逆数。整数なら常に 0</translation>
    </message>
    <message>
        <source>x to the power y</source>
        <translation>x の y 乗</translation>
    </message>
    <message>
        <source>Whether x is less than y</source>
        <translation>x が y より小さいかどうか</translation>
    </message>
    <message>
        <source>Whether x is greater than y</source>
        <translation>x が y より大きいかどうか</translation>
    </message>
    <message>
        <source>Whether x is negative</source>
        <translation>x が負かどうか</translation>
    </message>
    <message>
        <source>Whether x is 0</source>
        <translation>x が 0 かどうか</translation>
    </message>
    <message>
        <source>Whether x is 1</source>
        <translation>x が 1 かどうか</translation>
    </message>
    <message>
        <source>Whether x is a number</source>
        <translation>x が数かどうか</translation>
    </message>
    <message>
        <source>Whether the number x is an integer</source>
        <translation>数 x が整数かどうか</translation>
    </message>
    <message>
        <source>Whether the number x is floating</source>
        <translation>数 x が浮動小数点数かどうか</translation>
    </message>
    <message>
        <source>The bits that all the integers have</source>
        <translation>ビットごとの論理積</translation>
    </message>
    <message>
        <source>The bits that any of the integers has</source>
        <translation>ビットごとの論理和</translation>
    </message>
    <message>
        <source>The bits that an odd number of the integers have</source>
        <translation>ビットごとの排他的論理和</translation>
    </message>
    <message>
        <source>x times 2 to the power n, truncated</source>
        <translation>x に 2 の n 乗を掛けて切り捨てた値</translation>
    </message>
    <message>
        <source>Defines a function for each (name function) in l, and gives the names</source>
        <translation>l の各 (名前 関数) を定義し、名前のリストを返します</translation>
    </message>
    <message>
        <source>Stores a property for each (symbol value) in l, and gives the symbols</source>
        <translation>l の各 (シンボル 値) を属性として登録し、シンボルのリストを返します</translation>
    </message>
    <message>
        <source>Like CSETQ, but evaluates its first argument</source>
        <translation>CSETQ と同様ですが、第 1 引数を評価します</translation>
    </message>
    <message>
        <source>The property of the symbol under the indicator, or NIL</source>
        <translation>シンボルの、その標識に対する属性値。なければ NIL</translation>
    </message>
    <message>
        <source>All of the property list after the indicator, or else u[]</source>
        <translation>属性リストのうち標識より後ろの全体。なければ u[]</translation>
    </message>
    <message>
        <source>Attaches l to the end of the property list, and gives l</source>
        <translation>属性リストの末尾に l をつなぎ、l を返します</translation>
    </message>
    <message>
        <source>Removes a property</source>
        <translation>属性を取り除きます</translation>
    </message>
    <message>
        <source>Puts a flag on each symbol of l</source>
        <translation>l の各シンボルにフラグを付けます</translation>
    </message>
    <message>
        <source>Takes a flag off each symbol of l</source>
        <translation>l の各シンボルからフラグを外します</translation>
    </message>
    <message>
        <source>Prints the arguments and the value of each call of the functions in l</source>
        <translation>l の関数が呼ばれるたびに、引数と値を印字します</translation>
    </message>
    <message>
        <source>Undoes TRACE</source>
        <translation>TRACE を解除します</translation>
    </message>
    <message>
        <source>Prints each assignment that is a statement of the functions in l</source>
        <translation>l の関数の中で、文として書かれた代入を印字します</translation>
    </message>
    <message>
        <source>Undoes TRACESET</source>
        <translation>TRACESET を解除します</translation>
    </message>
    <message>
        <source>Prints the property list of a symbol</source>
        <translation>シンボルの属性リストを印字します</translation>
    </message>
    <message>
        <source>Prints the definitions of the functions in l</source>
        <translation>l の関数の定義を印字します</translation>
    </message>
    <message>
        <source>A new symbol that is like no other</source>
        <translation>ほかのどれとも異なる新しいシンボル</translation>
    </message>
    <message>
        <source>Takes a symbol off the object list, so that its name reads as a new one</source>
        <translation>シンボルをオブジェクトリストから外します。同じ名前は以後、別のシンボルとして読まれます</translation>
    </message>
    <message>
        <source>%1 is not supported, since it was tied to the IBM 7090</source>
        <translation>%1 は IBM 7090 に依存する機能なので、使えません</translation>
    </message>
    <message>
        <source>Raises the error F1 after n more conses. With NIL, it resumes counting</source>
        <translation>あと n 回の CONS でエラー F1 を起こします。NIL なら計数を再開します</translation>
    </message>
    <message>
        <source>Stops counting conses</source>
        <translation>CONS の計数を止めます</translation>
    </message>
    <message>
        <source>How many conses have been counted</source>
        <translation>これまでに数えた CONS の回数</translation>
    </message>
    <message>
        <source>Collects garbage</source>
        <translation>ごみ集めを行います</translation>
    </message>
    <message>
        <source>Accepted for the sake of old programs; it does nothing</source>
        <translation>古いプログラムのために受け付けますが、何もしません</translation>
    </message>
    <message>
        <source>a definition that is not a LAMBDA</source>
        <translation>LAMBDA でない定義</translation>
    </message>
    <message>
        <source>a new definition of %1</source>
        <translation>%1 の再定義</translation>
    </message>
    <message>
        <source>a quoted LAMBDA list</source>
        <translation>クォートされた LAMBDA 式</translation>
    </message>
    <message>
        <source>an assignment to the name of a LABEL</source>
        <translation>LABEL の名前への代入</translation>
    </message>
    <message>
        <source>a definition that is made at run time</source>
        <translation>実行時に行われる定義</translation>
    </message>
    <message>
        <source>the property %1</source>
        <translation>属性 %1</translation>
    </message>
    <message>
        <source>a GO outside the text of its PROG</source>
        <translation>PROG の本文の外にある GO</translation>
    </message>
    <message>
        <source>CSET of a name that is computed</source>
        <translation>計算で求めた名前への CSET</translation>
    </message>
    <message>
        <source>a closure that reaches the dynamic variable %1</source>
        <translation>動的変数 %1 を参照するクロージャ</translation>
    </message>
    <message>
        <source>a LABEL that depends on dynamic binding</source>
        <translation>動的束縛に依存する LABEL</translation>
    </message>
    <message>
        <source>This F may be false or a caller&apos;s variable, and LISP 1.5 has only the first; rename the variable</source>
        <translation>この F は偽とも呼び出し元の変数とも読めますが、LISP 1.5 では偽にしかなりません。変数の名前を変えてください</translation>
    </message>
    <message>
        <source>A TEST packet that another packet follows cannot be converted, since what it defines is forgotten at its end</source>
        <translation>後ろに別のパケットが続く TEST パケットは、その定義が終了時に消えるため変換できません</translation>
    </message>
    <message>
        <source>There is no format called %1</source>
        <translation>%1 という形式はありません</translation>
    </message>
    <message>
        <source>Index of functions</source>
        <translation>関数索引</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出す関数</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>呼び出し元</translation>
    </message>
    <message>
        <source>Free variables</source>
        <translation>自由変数</translation>
    </message>
    <message>
        <source>Just given by %1</source>
        <translation>%1 が直前に返した値</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>Array, with its last index</source>
        <translation>配列（値は最後の添字）</translation>
    </message>
    <message>
        <source>The rest of the list</source>
        <translation>リストの残り</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>in %1 more calls</source>
        <translation>ほか %1 個の呼び出しの中</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1 の中</translation>
    </message>
    <message>
        <source>Hidden by the constant</source>
        <translation>定数に隠されています</translation>
    </message>
    <message>
        <source>Shadowed; bound by %1</source>
        <translation>隠されています（%1 が束縛）</translation>
    </message>
    <message>
        <source>Bound by %1</source>
        <translation>%1 が束縛</translation>
    </message>
    <message>
        <source>Shadowed</source>
        <translation>隠されています</translation>
    </message>
    <message>
        <source>M-expression LISP</source>
        <translation>M 式 LISP</translation>
    </message>
    <message>
        <source>Evaluations: %1</source>
        <translation>評価 %1 回</translation>
    </message>
    <message>
        <source>KLISP notation</source>
        <translation>KLISP 記法</translation>
    </message>
    <message>
        <source>LISP 1.5 manual notation</source>
        <translation>LISP 1.5 マニュアル記法</translation>
    </message>
    <message>
        <source>S-expressions</source>
        <translation>S 式</translation>
    </message>
    <message>
        <source>EVALQUOTE deck</source>
        <translation>EVALQUOTE デッキ</translation>
    </message>
    <message>
        <source>Common Lisp</source>
        <translation>Common Lisp</translation>
    </message>
    <message>
        <source>The file is named as KLISP, but its lower case makes it the manual&apos;s notation</source>
        <translation>ファイル名は KLISP ですが、小文字があるためマニュアル記法として読まれます</translation>
    </message>
    <message>
        <source>Read it as KLISP</source>
        <translation>KLISP として読む</translation>
    </message>
    <message>
        <source>A LISP file may have at most %1 bytes</source>
        <translation>LISP のファイルは %1 バイトまでです</translation>
    </message>
    <message>
        <source>In the start form: %1</source>
        <translation>開始式: %1</translation>
    </message>
    <message>
        <source>The variable %1 is not bound</source>
        <translation>変数 %1 は束縛されていません</translation>
    </message>
    <message>
        <source>A watch or a condition cannot read input</source>
        <translation>ウォッチや条件の中では入力を読めません</translation>
    </message>
    <message>
        <source>This takes too long for a watch or a condition; try it at the teletype</source>
        <translation>ウォッチや条件にするには時間がかかりすぎます。テレタイプで評価してください</translation>
    </message>
    <message>
        <source>The recursion is too deep: %1 calls have not returned</source>
        <translation>再帰が深すぎます。%1 個の呼び出しが戻っていません</translation>
    </message>
    <message>
        <source>%1 is not a function</source>
        <translation>%1 は関数ではありません</translation>
    </message>
    <message>
        <source>No PROG is running, so there is none to GO in or RETURN from</source>
        <translation>実行中の PROG がないので、GO も RETURN もできません</translation>
    </message>
    <message>
        <source>The PROG has no label %1</source>
        <translation>この PROG にラベル %1 はありません</translation>
    </message>
    <message>
        <source>A LAMBDA has a list of variables and one form, which %1 has not</source>
        <translation>LAMBDA には変数のリストと式 1 つが必要ですが、%1 はその形ではありません</translation>
    </message>
    <message>
        <source>The form is circular, or too large to evaluate</source>
        <translation>式が循環しているか、大きすぎて評価できません</translation>
    </message>
    <message>
        <source>A clause has one test and one value, which %1 has not</source>
        <translation>節には条件 1 つと値 1 つが必要ですが、%1 はその形ではありません</translation>
    </message>
    <message>
        <source>No test of the conditional is true</source>
        <translation>条件式のどの条件も真になりません</translation>
    </message>
    <message>
        <source>The conses that were allowed are used up</source>
        <translation>許された回数の CONS を使い切りました</translation>
    </message>
    <message>
        <source>READ has come to the end of the input</source>
        <translation>READ が入力の終わりに達しました</translation>
    </message>
    <message>
        <source>READ cannot read what was typed. %1</source>
        <translation>入力された内容を READ が読めません。%1</translation>
    </message>
    <message>
        <source>These lists take too long to compare</source>
        <translation>リストの比較に時間がかかりすぎます</translation>
    </message>
    <message>
        <source>%1 cannot be set, since no function or PROG binds it</source>
        <translation>%1 を束縛している関数も PROG もないので、代入できません</translation>
    </message>
    <message>
        <source>The function %1 is not defined</source>
        <translation>関数 %1 は定義されていません</translation>
    </message>
    <message>
        <source>Memory is full: more than %1 pairs are in use</source>
        <translation>メモリがいっぱいです。使用中の対が %1 個を超えました</translation>
    </message>
    <message>
        <source>%1 is not an integer</source>
        <translation>%1 は整数ではありません</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 は数ではありません</translation>
    </message>
    <message>
        <source>%1 is not a symbol</source>
        <translation>%1 はシンボルではありません</translation>
    </message>
    <message>
        <source>%1 is an atom, so it has no CAR or CDR</source>
        <translation>%1 はアトムなので、CAR も CDR もありません</translation>
    </message>
    <message>
        <source>The list %1 is circular, so it has no end</source>
        <translation>リスト %1 は循環していて、終わりがありません</translation>
    </message>
    <message>
        <source>%1 is not a list</source>
        <translation>%1 はリストではありません</translation>
    </message>
    <message>
        <source>There is no room for more than %1 symbols</source>
        <translation>シンボルは %1 個までしか作れません</translation>
    </message>
    <message>
        <source>%1 cannot be redefined</source>
        <translation>%1 は再定義できません</translation>
    </message>
    <message>
        <source>%1 is a constant, which hides this variable</source>
        <translation>%1 は定数なので、この変数は隠されます</translation>
    </message>
    <message>
        <source>%1 is a function, and no variable has that name</source>
        <translation>%1 は関数で、その名前の変数はありません</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>%1 に変更</translation>
    </message>
    <message>
        <source>Nothing binds the variable %1, here or in a caller</source>
        <translation>変数 %1 は、ここでも呼び出し元でも束縛されていません</translation>
    </message>
    <message>
        <source>%1 is not inside a PROG</source>
        <translation>%1 が PROG の中にありません</translation>
    </message>
    <message>
        <source>A clause has one test and one value</source>
        <translation>節には条件 1 つと値 1 つを書きます</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Label in %1</source>
        <translation>%1 の中のラベル</translation>
    </message>
    <message>
        <source>In a deck, each function is followed by the list of its arguments, as in CONS (A B)</source>
        <translation>デッキでは CONS (A B) のように、関数の後に引数のリストを書きます</translation>
    </message>
    <message>
        <source>Clauses with a double arrow (%1) are not supported; use a plain arrow</source>
        <translation>二重矢印（%1）の節には対応していません。普通の矢印を使ってください</translation>
    </message>
    <message>
        <source>Arguments are separated by semicolons, not commas</source>
        <translation>引数はコンマではなくセミコロンで区切ります</translation>
    </message>
    <message>
        <source>There are no strings; write a long atom, such as $$/TWO WORDS/</source>
        <translation>文字列はありません。$$/TWO WORDS/ のような長いアトムを使ってください</translation>
    </message>
    <message>
        <source>There is no %1; negate the opposite comparison</source>
        <translation>%1 はありません。逆の比較を否定してください</translation>
    </message>
    <message>
        <source>A star starts a comment only in column 1</source>
        <translation>* がコメントになるのは 1 桁目だけです</translation>
    </message>
    <message>
        <source>%1 is neither a number nor a name</source>
        <translation>%1 は数でも名前でもありません</translation>
    </message>
    <message>
        <source>The character %1 has no meaning in an M-expression</source>
        <translation>文字 %1 は M 式では使えません</translation>
    </message>
    <message>
        <source>This %1 closes nothing</source>
        <translation>この %1 に対応する開き括弧がありません</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>削除する</translation>
    </message>
    <message>
        <source>An arrow belongs in a conditional, which has brackets of its own: [test -&gt; value]</source>
        <translation>矢印は条件式の中に書きます。条件式には専用の角括弧が必要です: [条件 -&gt; 値]</translation>
    </message>
    <message>
        <source>KLISP is written in upper case; the lower case here makes the whole file the manual&apos;s notation</source>
        <translation>KLISP は大文字で書きます。ここに小文字があるため、ファイル全体がマニュアル記法として読まれます</translation>
    </message>
    <message>
        <source>Change all names to upper case</source>
        <translation>すべての名前を大文字にする</translation>
    </message>
    <message>
        <source>%1 is in upper case, which makes it a constant; in the manual&apos;s notation, functions and variables are in lower case</source>
        <translation>%1 は大文字なので定数になります。マニュアル記法では、関数と変数は小文字で書きます</translation>
    </message>
    <message>
        <source>There must be just one expression</source>
        <translation>式は 1 つだけにしてください</translation>
    </message>
    <message>
        <source>An expression is missing here</source>
        <translation>ここに式が必要です</translation>
    </message>
    <message>
        <source>A constant is one atom or list between two apostrophes, such as &apos;YES&apos; or &apos;\\*TWO WORDS*&apos;</source>
        <translation>定数は &apos;YES&apos; や &apos;\\*TWO WORDS*&apos; のように、アトムかリスト 1 つをアポストロフィで挟みます</translation>
    </message>
    <message>
        <source>An arrow must follow the test of a conditional</source>
        <translation>条件の後には矢印が必要です</translation>
    </message>
    <message>
        <source>A semicolon is missing here</source>
        <translation>ここにセミコロンが必要です</translation>
    </message>
    <message>
        <source>A name is missing here</source>
        <translation>ここに名前が必要です</translation>
    </message>
    <message>
        <source>QUOTINENT is not a name of LISP 1.5; it is read as QUOTIENT</source>
        <translation>QUOTINENT は LISP 1.5 の名前ではありません。QUOTIENT として読みます</translation>
    </message>
    <message>
        <source>An opening bracket is missing here</source>
        <translation>ここに開き角括弧が必要です</translation>
    </message>
    <message>
        <source>A semicolon or a closing bracket is missing before this</source>
        <translation>この前にセミコロンか閉じ角括弧が必要です</translation>
    </message>
    <message>
        <source>This %1 is never closed</source>
        <translation>この %1 が閉じられていません</translation>
    </message>
    <message>
        <source>The number %1 is out of range</source>
        <translation>数 %1 は範囲外です</translation>
    </message>
    <message>
        <source>A dot belongs between the two halves of a pair</source>
        <translation>ドットは対の左側と右側の間に書きます</translation>
    </message>
    <message>
        <source>A long atom must end on its line, with the character that it starts with, as in $$/TWO WORDS/</source>
        <translation>長いアトムは $$/TWO WORDS/ のように、始めと同じ文字で、同じ行のうちに閉じてください</translation>
    </message>
    <message>
        <source>An S-expression is missing here</source>
        <translation>ここに S 式が必要です</translation>
    </message>
    <message>
        <source>The prefix apostrophe of later LISPs is not supported inside an S-expression; write (QUOTE X)</source>
        <translation>後年の LISP の略記 &apos;X は、S 式の中では使えません。(QUOTE X) と書いてください</translation>
    </message>
    <message>
        <source>An S-expression cannot hold %1</source>
        <translation>S 式の中に %1 は書けません</translation>
    </message>
    <message>
        <source>Exactly one item must follow a dot</source>
        <translation>ドットの後には要素をちょうど 1 つ書きます</translation>
    </message>
    <message>
        <source>This is nested more than %1 deep</source>
        <translation>入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>There must be just one S-expression</source>
        <translation>S 式は 1 つだけにしてください</translation>
    </message>
    <message>
        <source>This line is not LISP, so it is taken for a title and skipped</source>
        <translation>この行は LISP ではないので、題名とみなして読み飛ばします</translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation>コメントにする</translation>
    </message>
    <message>
        <source>Scheme&apos;s load is not supported, and everything above #!m-expr is skipped; paste in the definitions of that file</source>
        <translation>Scheme の load には対応しておらず、#!m-expr より上は読み飛ばします。そのファイルの定義を貼り付けてください</translation>
    </message>
    <message>
        <source>There is no room for %1: arrays have one to three dimensions, and at most %2 elements between them</source>
        <translation>%1 を置く場所がありません。配列は 1～3 次元で、要素は全配列を合わせて %2 個までです</translation>
    </message>
    <message>
        <source>&amp;LISP</source>
        <translation>LISP(&amp;L)</translation>
    </message>
    <message>
        <source>LISP 1.5 in square brackets, as KLISP and the manual wrote it.</source>
        <translation>KLISP やマニュアルと同じ、角括弧で書く LISP 1.5。</translation>
    </message>
    <message>
        <source>Fibonacci Nim</source>
        <translation>フィボナッチ・ニム</translation>
    </message>
    <message>
        <source>Take the last stone before the computer does.</source>
        <translation>コンピューターより先に最後の石を取ろう。</translation>
    </message>
    <message>
        <source>Noughts and Crosses</source>
        <translation>三目並べ</translation>
    </message>
    <message>
        <source>An opponent that looks to the end of the game.</source>
        <translation>終局まで読み切る相手と対戦。</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>動物当て</translation>
    </message>
    <message>
        <source>It guesses your animal, and learns when it is wrong.</source>
        <translation>思い浮かべた動物を当て、外れたら覚えます。</translation>
    </message>
    <message>
        <source>Derivatives</source>
        <translation>微分</translation>
    </message>
    <message>
        <source>Symbolic differentiation, with its rules as data.</source>
        <translation>規則をデータで持つ記号微分。</translation>
    </message>
    <message>
        <source>A LISP in LISP</source>
        <translation>LISP で書いた LISP</translation>
    </message>
    <message>
        <source>An evaluator with closures, on one page.</source>
        <translation>クロージャのある評価器を 1 ページで。</translation>
    </message>
    <message>
        <source>Towers of Hanoi</source>
        <translation>ハノイの塔</translation>
    </message>
    <message>
        <source>A deck of S-expressions, job cards and all.</source>
        <translation>ジョブカード付きの S 式のデッキ。</translation>
    </message>
    <message>
        <source>A watch or a condition cannot draw a random number</source>
        <translation>ウォッチや条件の中では乱数を使えません</translation>
    </message>
    <message>
        <source>%1 is quoted here, and may be used as a name</source>
        <translation>ここでクォートされた %1 は、名前として使われるかもしれません</translation>
    </message>
    <message>
        <source>Scope is dynamic: this free %1 may be the variable of its caller</source>
        <translation>動的スコープのため、この自由変数 %1 は呼び出し元の変数かもしれません</translation>
    </message>
    <message>
        <source>Scope is dynamic: this %1 may be what the free variable means</source>
        <translation>動的スコープのため、自由変数はこの %1 を指すかもしれません</translation>
    </message>
    <message>
        <source>The examples are in the manual&apos;s notation. After each stands what it prints, and then the value of its last line or the code of its error.</source>
        <translation>例はマニュアル記法です。各例の後ろに、印字される内容と、最後の行の値またはエラーのコードを示します。</translation>
    </message>
    <message>
        <source>Mend the syntax error in line %1 first</source>
        <translation>先に %1 行目の構文エラーを直してください</translation>
    </message>
    <message>
        <source>%1 is not defined in the source</source>
        <translation>%1 はソースで定義されていません</translation>
    </message>
    <message>
        <source>%1 is already in use</source>
        <translation>%1 はすでに使われています</translation>
    </message>
    <message>
        <source>%1 cannot be a name here</source>
        <translation>ここでは %1 を名前にできません</translation>
    </message>
    <message>
        <source>Write the function as code, not as a constant</source>
        <translation>関数は定数ではなくコードとして書いてください</translation>
    </message>
    <message>
        <source>a variable that shares the name %1</source>
        <translation>%1 と同じ名前の変数</translation>
    </message>
    <message>
        <source>Rename the variable</source>
        <translation>変数の名前を変えてください</translation>
    </message>
    <message>
        <source>a function that is used as a list</source>
        <translation>リストとして使われる関数</translation>
    </message>
    <message>
        <source>Give back a value, and test it in the PROG</source>
        <translation>値を返し、PROG の中で判定してください</translation>
    </message>
    <message>
        <source>Pass %1 as an argument to each function that uses it</source>
        <translation>%1 を使う関数それぞれに、引数として渡してください</translation>
    </message>
    <message>
        <source>Do without it here, or export S-expressions</source>
        <translation>ここでは使わないようにするか、S 式でエクスポートしてください</translation>
    </message>
    <message>
        <source>Common Lisp has no exact equivalent of %1. %2</source>
        <translation>Common Lisp では正確に表せないものがあります: %1。%2</translation>
    </message>
    <message>
        <source>There is no whole number from 0 to below %1</source>
        <translation>0 以上 %1 未満の整数はありません</translation>
    </message>
    <message>
        <source>A whole number from 0 to n − 1, by chance</source>
        <translation>0 から n − 1 までの整数の乱数</translation>
    </message>
    <message>
        <source>Blocks in braces are not supported; use %1</source>
        <translation>波括弧のブロックには対応していません。%1 を使ってください</translation>
    </message>
    <message>
        <source>This line is not LISP. A comment starts with #</source>
        <translation>この行は LISP ではありません。コメントは # で始めます</translation>
    </message>
    <message>
        <source>There is no infix arithmetic; use %1, %2, %3 or %4</source>
        <translation>中置の算術演算はありません。%1、%2、%3、%4 を使ってください</translation>
    </message>
    <message>
        <source>Arguments go in square brackets; round ones hold a constant list</source>
        <translation>引数は角括弧で囲みます。丸括弧は定数のリストです</translation>
    </message>
    <message>
        <source>Change to square brackets</source>
        <translation>角括弧に変更</translation>
    </message>
    <message>
        <source>A conditional goes in square brackets</source>
        <translation>条件式は角括弧で囲みます</translation>
    </message>
    <message>
        <source>Round brackets hold a constant list, or group one expression</source>
        <translation>丸括弧で囲めるのは、定数のリストか式 1 つです</translation>
    </message>
    <message>
        <source>A function that starts with %1 or %2 is missing here</source>
        <translation>ここに %1 か %2 で始まる関数が必要です</translation>
    </message>
    <message>
        <source>%1 ends with the value to give when no choice matches</source>
        <translation>%1 の最後には、どの選択肢にも合わないときの値を書きます</translation>
    </message>
    <message>
        <source>Only a long atom can hold an apostrophe, as in %1</source>
        <translation>アポストロフィを含められるのは、%1 のような長いアトムだけです</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>評価回数</translation>
    </message>
</context>
<context>
    <name>karakuri::lisp::InputLine</name>
    <message>
        <source>Teletype keyboard</source>
        <translation>テレタイプのキーボード</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名前の候補</translation>
    </message>
</context>
<context>
    <name>karakuri::lisp::LispWorkbench</name>
    <message>
        <source>S-expression</source>
        <translation>S 式</translation>
    </message>
    <message>
        <source>Format &amp;Definition</source>
        <translation>定義を整形(&amp;D)</translation>
    </message>
    <message>
        <source>Show S-&amp;expression</source>
        <translation>S 式を表示(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Trace This Function</source>
        <translation>この関数をトレース(&amp;T)</translation>
    </message>
    <message>
        <source>Stop T&amp;racing This Function</source>
        <translation>この関数のトレースをやめる(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Start Form…</source>
        <translation>開始式(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Format File</source>
        <translation>ファイルを整形(&amp;F)</translation>
    </message>
    <message>
        <source>Insert →</source>
        <translation>→ を挿入</translation>
    </message>
    <message>
        <source>Insert λ</source>
        <translation>λ を挿入</translation>
    </message>
    <message>
        <source>Write → and λ Throughout</source>
        <translation>すべて → と λ で書く</translation>
    </message>
    <message>
        <source>Write -&gt; and lambda Throughout</source>
        <translation>すべて -&gt; と lambda で書く</translation>
    </message>
    <message>
        <source>Convert to &amp;KLISP Notation</source>
        <translation>KLISP 記法に変換(&amp;K)</translation>
    </message>
    <message>
        <source>Convert to &amp;Manual Notation</source>
        <translation>マニュアル記法に変換(&amp;M)</translation>
    </message>
    <message>
        <source>Convert to S-e&amp;xpressions</source>
        <translation>S 式に変換(&amp;X)</translation>
    </message>
    <message>
        <source>The file has changed since this run. Run it again to use the new definitions.</source>
        <translation>実行後にファイルが変更されています。新しい定義を使うには、もう一度実行してください。</translation>
    </message>
    <message>
        <source>This must be put right first: %1</source>
        <translation>先にこれを直してください: %1</translation>
    </message>
    <message>
        <source>The caret is not in a definition.</source>
        <translation>カーソルが定義の中にありません。</translation>
    </message>
    <message>
        <source>The program has errors, so it cannot be converted.</source>
        <translation>プログラムにエラーがあるため、変換できません。</translation>
    </message>
    <message>
        <source>Send to &amp;Listener</source>
        <translation>テレタイプに送る(&amp;L)</translation>
    </message>
    <message>
        <source>The caret is not in a definition, or that has an error.</source>
        <translation>カーソルが定義の中にないか、その定義にエラーがあります。</translation>
    </message>
</context>
<context>
    <name>karakuri::lisp::StartFormDialog</name>
    <message>
        <source>Start Form</source>
        <translation>開始式</translation>
    </message>
    <message>
        <source>What should be evaluated after the file? It is remembered for this file. Leave it empty to type forms at the teletype instead.</source>
        <translation>ファイルを読んだ後に評価する式を入力してください。この式はファイルごとに記憶されます。空のままにすると、テレタイプで式を入力できます。</translation>
    </message>
</context>
<context>
    <name>karakuri::lisp::Teletype</name>
    <message>
        <source>Teletype</source>
        <translation>テレタイプ</translation>
    </message>
    <message>
        <source>Run the program, or type an expression below.</source>
        <translation>プログラムを実行するか、下に式を入力してください。</translation>
    </message>
    <message>
        <source>Answer READ, or start with &gt; to evaluate</source>
        <translation>READ への入力（&gt; で始めると評価）</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Evaluate an expression</source>
        <translation>式を評価</translation>
    </message>
    <message>
        <source>Evaluate in %1</source>
        <translation>%1 の中で評価</translation>
    </message>
    <message>
        <source>What Caused This?</source>
        <translation>書き込んだ時点へ戻る</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Clear Earlier Runs</source>
        <translation>以前の実行を消去</translation>
    </message>
</context>
<context>
    <name>karakuri::lisp::TranscriptView</name>
    <message>
        <source>Teletype paper</source>
        <translation>テレタイプの用紙</translation>
    </message>
    <message>
        <source>(Earlier output is not shown.)</source>
        <translation>（これより前の出力は表示されません）</translation>
    </message>
</context>
<context>
    <name>karakuri::lisp::TranslationView</name>
    <message>
        <source>S-expression</source>
        <translation>S 式</translation>
    </message>
    <message>
        <source>Put the caret in a definition to see its S-expression.</source>
        <translation>定義の中にカーソルを置くと、その S 式を表示します。</translation>
    </message>
</context>
</TS>
