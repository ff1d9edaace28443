<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>karakuri::Message</name>
    <message>
        <source>Add #%1 %2</source>
        <translation>#%1 %2 を追加</translation>
    </message>
    <message>
        <source>This line takes %1 characters to type even without spaces, and the machine accepts %2</source>
        <translation>この行は空白を省いても %1 文字あり、実機で入力できる %2 文字を超えます</translation>
    </message>
    <message>
        <source>Area P%1 is empty</source>
        <translation>エリア P%1 は空です</translation>
    </message>
    <message>
        <source>There is no line %1</source>
        <translation>行番号 %1 がありません</translation>
    </message>
    <message>
        <source>There is no variable %1. It would need DEFM %2</source>
        <translation>変数 %1 はありません。DEFM %2 が必要です</translation>
    </message>
    <message>
        <source>A real machine may refuse to join KEY with +. Store it in a variable first</source>
        <translation>実機では KEY を + で連結できない可能性があります。先に変数へ代入してください</translation>
    </message>
    <message>
        <source>This may overflow the stacks of a real machine (ERR1), which hold %1 numbers and %2 operators</source>
        <translation>実機のスタック（数値 %1 段、演算子 %2 段）があふれる可能性があります（ERR1）</translation>
    </message>
    <message>
        <source>Keep it with the program</source>
        <translation>プログラムと一緒に保存する</translation>
    </message>
    <message>
        <source>This line has no number, so it is not part of the program</source>
        <translation>行番号がないため、この行はプログラムに含まれません</translation>
    </message>
    <message>
        <source>This asks for DEFM %1, which the listing does not set</source>
        <translation>DEFM %1 が必要と書かれていますが、リストでは設定されていません</translation>
    </message>
    <message>
        <source>The program takes %1 steps, which is %2 more than the machine&apos;s %3</source>
        <translation>プログラムは %1 ステップあり、本体の %3 ステップを %2 ステップ超えています</translation>
    </message>
    <message>
        <source>This makes it a version 2 program, which the first PB-100 cannot run</source>
        <translation>これはバージョン 2 の機能で、初代 PB-100 では動きません</translation>
    </message>
    <message>
        <source>No line of this file starts with a number</source>
        <translation>このファイルには行番号で始まる行がありません</translation>
    </message>
    <message>
        <source>The result is too large</source>
        <translation>計算結果が大きすぎます</translation>
    </message>
    <message>
        <source>This is %1, but must be from %2 to %3</source>
        <translation>値は %1 ですが、%2 から %3 の範囲でなければなりません</translation>
    </message>
    <message>
        <source>The subscript is %1, but cannot be negative</source>
        <translation>添字が %1 です。負の値は使えません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not start with a number</source>
        <translation>&quot;%1&quot; は数値で始まっていません</translation>
    </message>
    <message>
        <source>Division by zero</source>
        <translation>0 で割っています</translation>
    </message>
    <message>
        <source>%1 to the power %2 has no value</source>
        <translation>%1 の %2 乗は計算できません</translation>
    </message>
    <message>
        <source>MID( read past the end of $. A real machine probably stops there with ERR5</source>
        <translation>MID( が $ の末尾を越えて読みました。実機ではおそらく ERR5 で止まります</translation>
    </message>
    <message>
        <source>%1 holds the number %2, but is read as a string</source>
        <translation>%1 には数値 %2 が入っていますが、文字列として読まれました</translation>
    </message>
    <message>
        <source>%1 holds the string %2, but is read as a number</source>
        <translation>%1 には文字列 %2 が入っていますが、数値として読まれました</translation>
    </message>
    <message>
        <source>KEY and RAN# can be read only by a running machine</source>
        <translation>KEY と RAN# は、実行中のプログラムからしか読めません</translation>
    </message>
    <message>
        <source>Expected a variable</source>
        <translation>変数が必要です</translation>
    </message>
    <message>
        <source>Expected one of = ≠ &lt; &gt; ≦ ≧</source>
        <translation>= ≠ &lt; &gt; ≦ ≧ のいずれかが必要です</translation>
    </message>
    <message>
        <source>The string is never closed</source>
        <translation>文字列が閉じられていません</translation>
    </message>
    <message>
        <source>%1 needs version 2 of the BASIC</source>
        <translation>%1 にはバージョン 2 の BASIC が必要です</translation>
    </message>
    <message>
        <source>%1 is counted, but Karakuri cannot run it</source>
        <translation>%1 はステップ数には数えますが、Karakuri では実行できません</translation>
    </message>
    <message>
        <source>Expected %1</source>
        <translation>%1 が必要です</translation>
    </message>
    <message>
        <source>This should end before %1</source>
        <translation>%1 から後ろは余分です</translation>
    </message>
    <message>
        <source>Expected a number, but this is a string</source>
        <translation>数値が必要ですが、これは文字列です</translation>
    </message>
    <message>
        <source>Expected a number, a variable or a function</source>
        <translation>数値、変数、関数のいずれかが必要です</translation>
    </message>
    <message>
        <source>Expected a string</source>
        <translation>文字列が必要です</translation>
    </message>
    <message>
        <source>Expected a string variable</source>
        <translation>文字変数が必要です</translation>
    </message>
    <message>
        <source>There is no GOSUB to return to</source>
        <translation>戻り先の GOSUB がありません</translation>
    </message>
    <message>
        <source>%1 GOSUBs are open already</source>
        <translation>GOSUB がすでに %1 重になっています</translation>
    </message>
    <message>
        <source>%1 loops are open already</source>
        <translation>ループがすでに %1 重になっています</translation>
    </message>
    <message>
        <source>No loop on %1 is open</source>
        <translation>%1 のループは始まっていません</translation>
    </message>
    <message>
        <source>Each new variable takes %1 steps, and %2 are free</source>
        <translation>変数を 1 つ増やすには %1 ステップ必要ですが、残りは %2 ステップです</translation>
    </message>
    <message>
        <source>The answer %1 cannot be used: %2</source>
        <translation>入力 %1 は使えません: %2</translation>
    </message>
    <message>
        <source>The PB-100 lacks one of its characters</source>
        <translation>PB-100 にない文字が含まれています</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; is not a number</source>
        <translation>データ &quot;%1&quot; は数値ではありません</translation>
    </message>
    <message>
        <source>There is no more DATA in this area</source>
        <translation>このエリアにはもう DATA がありません</translation>
    </message>
    <message>
        <source>The tape holds %1 names at most</source>
        <translation>テープに保存できる名前は %1 個までです</translation>
    </message>
    <message>
        <source>No PUT in this run has saved that on the tape</source>
        <translation>この実行では、その内容を PUT でテープに保存していません</translation>
    </message>
    <message>
        <source>The tape holds a number where $ should be</source>
        <translation>テープでは $ の位置に数値が入っています</translation>
    </message>
    <message>
        <source>The last variable comes before the first</source>
        <translation>最後の変数が最初の変数より前にあります</translation>
    </message>
    <message>
        <source>The sine, in the current unit.</source>
        <translation>現在の角度単位での正弦です。</translation>
    </message>
    <message>
        <source>The cosine, in the current unit.</source>
        <translation>現在の角度単位での余弦です。</translation>
    </message>
    <message>
        <source>The tangent, in the current unit.</source>
        <translation>現在の角度単位での正接です。</translation>
    </message>
    <message>
        <source>The angle whose sine is x.</source>
        <translation>正弦が x になる角度です。</translation>
    </message>
    <message>
        <source>The angle whose cosine is x.</source>
        <translation>余弦が x になる角度です。</translation>
    </message>
    <message>
        <source>The angle whose tangent is x.</source>
        <translation>正接が x になる角度です。</translation>
    </message>
    <message>
        <source>The logarithm to base 10.</source>
        <translation>常用対数です。</translation>
    </message>
    <message>
        <source>The natural logarithm.</source>
        <translation>自然対数です。</translation>
    </message>
    <message>
        <source>e to the power x.</source>
        <translation>e の x 乗です。</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>平方根です。</translation>
    </message>
    <message>
        <source>Rounds down: INT -2.5 is -3.</source>
        <translation>x を超えない最大の整数です。INT -2.5 は -3 になります。</translation>
    </message>
    <message>
        <source>The part after the point.</source>
        <translation>小数部です。</translation>
    </message>
    <message>
        <source>x without its sign.</source>
        <translation>x の絶対値です。</translation>
    </message>
    <message>
        <source>-1, 0 or 1, by the sign of x.</source>
        <translation>x の符号に応じて -1、0、1 を返します。</translation>
    </message>
    <message>
        <source>Rounds away the digit worth 10↑y: RND(3.14,-2) is 3.1.</source>
        <translation>10↑y の位を四捨五入します。RND(3.14,-2) は 3.1 です。</translation>
    </message>
    <message>
        <source>A random number between 0 and 1.</source>
        <translation>0 と 1 の間の乱数です。</translation>
    </message>
    <message>
        <source>How many characters a string variable holds.</source>
        <translation>文字変数の文字数です。</translation>
    </message>
    <message>
        <source>The number that a string variable starts with.</source>
        <translation>文字変数の先頭にある数値です。</translation>
    </message>
    <message>
        <source>n characters of $ from position m, counted from 1, or all the rest.</source>
        <translation>$ の m 文字目（先頭が 1）から n 文字、または残り全部です。</translation>
    </message>
    <message>
        <source>The key that is held at this instant, or &quot;&quot;. It never waits.</source>
        <translation>いま押されているキーです。なければ &quot;&quot; で、入力は待ちません。</translation>
    </message>
    <message>
        <source>The digits of x, as a string.</source>
        <translation>x を文字列にします。</translation>
    </message>
    <message>
        <source>The same as MID(. It too works on $ alone.</source>
        <translation>MID( と同じで、対象は $ だけです。</translation>
    </message>
    <message>
        <source>Converts from degrees, minutes and seconds. It is counted but not run.</source>
        <translation>度・分・秒から変換します。ステップ数には数えますが、実行はできません。</translation>
    </message>
    <message>
        <source>Converts to degrees, minutes and seconds. It is counted but not run.</source>
        <translation>度・分・秒に変換します。ステップ数には数えますが、実行はできません。</translation>
    </message>
    <message>
        <source>Moves the cursor to cell n, from 0 to 11, and erases nothing.</source>
        <translation>カーソルを n 桁目（0～11）へ動かします。表示は消しません。</translation>
    </message>
    <message>
        <source>Gives a loop&apos;s last value.</source>
        <translation>ループの終値を指定します。</translation>
    </message>
    <message>
        <source>Gives what NEXT adds, which may be negative or a fraction.</source>
        <translation>NEXT で加える値を指定します。負の数や小数も使えます。</translation>
    </message>
    <message>
        <source>Jumps as GOTO does. Version 2 also takes statements here.</source>
        <translation>GOTO と同じようにジャンプします。バージョン 2 では文も書けます。</translation>
    </message>
    <message>
        <source>Begins a loop, which runs at least once. Four can be open.</source>
        <translation>ループを始めます。必ず 1 回は実行され、4 重まで使えます。</translation>
    </message>
    <message>
        <source>Adds the step to v, and repeats unless v has passed the last value.</source>
        <translation>v に増分を加え、終値を越えていなければ繰り返します。</translation>
    </message>
    <message>
        <source>Jumps. The target may be any expression; its fraction is cut off.</source>
        <translation>ジャンプします。飛び先には式も使え、小数部は切り捨てます。</translation>
    </message>
    <message>
        <source>Calls a subroutine. Eight calls can be open.</source>
        <translation>サブルーチンを呼びます。8 重まで使えます。</translation>
    </message>
    <message>
        <source>Goes back to the statement after the latest GOSUB.</source>
        <translation>直前の GOSUB の次の文へ戻ります。</translation>
    </message>
    <message>
        <source>Skips the whole rest of the line unless the comparison holds.</source>
        <translation>条件が成り立たなければ、その行の残りをすべて飛ばします。</translation>
    </message>
    <message>
        <source>Writes over the cells at the cursor, then waits for EXE unless it ends in a semicolon. Alone, it clears the display.</source>
        <translation>カーソル位置に上書きし、セミコロンで終わっていなければ EXE を待ちます。単独では表示を消します。</translation>
    </message>
    <message>
        <source>Waits for a value to be typed. A number may be any expression.</source>
        <translation>値の入力を待ちます。数値は式でも入力できます。</translation>
    </message>
    <message>
        <source>4 is degrees, 5 radians, 6 grads, 7 printer on and 8 printer off.</source>
        <translation>4 は度、5 はラジアン、6 はグラード、7 はプリンター ON、8 はプリンター OFF です。</translation>
    </message>
    <message>
        <source>Waits for EXE, then goes on.</source>
        <translation>EXE を待ってから続けます。</translation>
    </message>
    <message>
        <source>Ends the run.</source>
        <translation>実行を終えます。</translation>
    </message>
    <message>
        <source>Clears every variable.</source>
        <translation>すべての変数を消去します。</translation>
    </message>
    <message>
        <source>Shows numbers with n decimals, with n digits and an exponent, or normally.</source>
        <translation>数値の表示を、小数 n 桁、有効数字 n 桁の指数形式、通常のいずれかにします。</translation>
    </message>
    <message>
        <source>Saves a range of variables on tape.</source>
        <translation>指定した範囲の変数をテープに保存します。</translation>
    </message>
    <message>
        <source>Loads a range of variables from tape.</source>
        <translation>指定した範囲の変数をテープから読み込みます。</translation>
    </message>
    <message>
        <source>A low or a high tone.</source>
        <translation>低い音または高い音を鳴らします。</translation>
    </message>
    <message>
        <source>Assigns. It can be left out, which saves a step.</source>
        <translation>代入します。省略すれば 1 ステップ節約できます。</translation>
    </message>
    <message>
        <source>Takes the n-th target, with GOTO or GOSUB, or goes on if there is none.</source>
        <translation>n 番目の飛び先へ GOTO または GOSUB します。なければ次へ進みます。</translation>
    </message>
    <message>
        <source>Takes the next items of this area&apos;s DATA.</source>
        <translation>このエリアの DATA から次の項目を読みます。</translation>
    </message>
    <message>
        <source>Makes READ start again, from the top or from a line.</source>
        <translation>READ の位置を先頭または指定した行へ戻します。</translation>
    </message>
    <message>
        <source>Holds items for READ.</source>
        <translation>READ で読む項目を並べます。</translation>
    </message>
    <message>
        <source>A remark, at a step a character. A line that starts with # costs nothing.</source>
        <translation>注釈で、1 文字につき 1 ステップ使います。# で始まる行ならステップを使いません。</translation>
    </message>
    <message>
        <source>Clears every variable. In version 1 it erases the program instead.</source>
        <translation>すべての変数を消去します。バージョン 1 ではプログラムを消去します。</translation>
    </message>
    <message>
        <source>Writes to the data bank. It is counted but not run.</source>
        <translation>データバンクに書き込みます。ステップ数には数えますが、実行はできません。</translation>
    </message>
    <message>
        <source>Makes n variables after Z, at 8 steps each. #defm keeps it with a listing.</source>
        <translation>Z の後ろに変数を n 個増やします（1 個 8 ステップ）。#defm ならリストと一緒に保存できます。</translation>
    </message>
    <message>
        <source>Saves programs on tape. Export a WAV file instead.</source>
        <translation>プログラムをテープに保存します。代わりに WAV ファイルをエクスポートしてください。</translation>
    </message>
    <message>
        <source>Loads programs from tape. Open a WAV file instead.</source>
        <translation>プログラムをテープから読み込みます。代わりに WAV ファイルを開いてください。</translation>
    </message>
    <message>
        <source>Checks a tape.</source>
        <translation>テープの内容を確認します。</translation>
    </message>
    <message>
        <source>Lists this area from a line, or all the areas.</source>
        <translation>このエリアを指定した行から、または全エリアを表示します。</translation>
    </message>
    <message>
        <source>Runs this area. The variables keep their values.</source>
        <translation>このエリアを実行します。変数の値は残ります。</translation>
    </message>
    <message>
        <source>Erases this area, or all, from the machine. The listing stays.</source>
        <translation>このエリアまたは全エリアを本体から消去します。リストは残ります。</translation>
    </message>
    <message>
        <source>Means all ten areas.</source>
        <translation>10 個のエリアすべてを表します。</translation>
    </message>
    <message>
        <source>Locks the programs against LIST and NEW. The same word unlocks them.</source>
        <translation>LIST と NEW からプログラムを保護します。同じ語で解除します。</translation>
    </message>
    <message>
        <source>#%1 is read as a comment</source>
        <translation>#%1 はコメントとして読まれます</translation>
    </message>
    <message>
        <source>This is read as prose, not as the start of an area</source>
        <translation>これはエリアの始まりではなく、ただの文章として読まれます</translation>
    </message>
    <message>
        <source>Line numbers go from 1 to %1</source>
        <translation>行番号は 1 から %1 までです</translation>
    </message>
    <message>
        <source>Make this line a comment</source>
        <translation>この行をコメントにする</translation>
    </message>
    <message>
        <source>This deletes the line %1 above</source>
        <translation>上にある行番号 %1 の行を削除します</translation>
    </message>
    <message>
        <source>This replaces the line %1 above</source>
        <translation>行番号 %1 が重複しています。この行で置き換えます</translation>
    </message>
    <message>
        <source>The line that is lost</source>
        <translation>失われる行</translation>
    </message>
    <message>
        <source>Expected a statement</source>
        <translation>文が必要です</translation>
    </message>
    <message>
        <source>%1 works only at the prompt</source>
        <translation>%1 は直接入力でしか使えません</translation>
    </message>
    <message>
        <source>Expected the loop&apos;s variable</source>
        <translation>ループ変数が必要です</translation>
    </message>
    <message>
        <source>Expected N, or F or E with one digit</source>
        <translation>N、または F か E と 1 桁の数字が必要です</translation>
    </message>
    <message>
        <source>The character %1, which takes one step.</source>
        <translation>文字 %1 です。1 ステップ使います。</translation>
    </message>
    <message>
        <source>The version of these # lines, which other simulators skip.</source>
        <translation># 行の書式のバージョンです。ほかのシミュレーターは # 行を読み飛ばします。</translation>
    </message>
    <message>
        <source>The machine, which decides the BASIC and the steps.</source>
        <translation>機種です。BASIC のバージョンとステップ数が決まります。</translation>
    </message>
    <message>
        <source>How many steps the machine has.</source>
        <translation>本体のステップ数です。</translation>
    </message>
    <message>
        <source>Makes n variables after Z before the run, at 8 steps each.</source>
        <translation>実行前に Z の後ろへ変数を n 個増やします（1 個 8 ステップ）。</translation>
    </message>
    <message>
        <source>Sets a variable before the run, at no cost in steps.</source>
        <translation>実行前に変数を設定します。ステップは使いません。</translation>
    </message>
    <message>
        <source>The areas to run, one after another.</source>
        <translation>順に実行するエリアです。</translation>
    </message>
    <message>
        <source>A note on a variable.</source>
        <translation>変数のメモです。</translation>
    </message>
    <message>
        <source>Whose escapes the file uses: simulator or casutil.</source>
        <translation>ファイルで使うエスケープの方式です（simulator または casutil）。</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 ステップ</translation>
    </message>
    <message>
        <source>PB-100 BASIC</source>
        <translation>PB-100 BASIC</translation>
    </message>
    <message>
        <source>Statements: %1</source>
        <translation>%1 文を実行</translation>
    </message>
    <message>
        <source>Version 1 (PB-100)</source>
        <translation>バージョン 1（PB-100）</translation>
    </message>
    <message>
        <source>Version 2 (PB-110 and later)</source>
        <translation>バージョン 2（PB-110 以降）</translation>
    </message>
    <message>
        <source>Listing in Unicode</source>
        <translation>Unicode のリスト</translation>
    </message>
    <message>
        <source>Listing for other simulators</source>
        <translation>ほかのシミュレーター用のリスト</translation>
    </message>
    <message>
        <source>Cassette sound</source>
        <translation>カセットの音声</translation>
    </message>
    <message>
        <source>Variable and line maps</source>
        <translation>変数表と行番号マップ</translation>
    </message>
    <message>
        <source>%1/%2 steps</source>
        <translation>%1/%2 ステップ</translation>
    </message>
    <message>
        <source>Called from %1</source>
        <translation>%1 からの呼び出し</translation>
    </message>
    <message>
        <source>There is no variable %1</source>
        <translation>変数 %1 はありません</translation>
    </message>
    <message>
        <source>string</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>0 or &quot;&quot;</source>
        <translation>0 または &quot;&quot;</translation>
    </message>
    <message>
        <source>opened at %1</source>
        <translation>%1 で開始</translation>
    </message>
    <message>
        <source>set by hand</source>
        <translation>手動で設定</translation>
    </message>
    <message>
        <source>written at %1</source>
        <translation>%1 で書き込み</translation>
    </message>
    <message>
        <source>written by %1 at %2</source>
        <translation>%2 の %1 で書き込み</translation>
    </message>
    <message>
        <source>Expected an assignment, such as A$=&quot;WIN&quot;</source>
        <translation>A$=&quot;WIN&quot; のような代入が必要です</translation>
    </message>
    <message>
        <source>%1 works only in a program</source>
        <translation>%1 はプログラムの中でしか使えません</translation>
    </message>
    <message>
        <source>There is no recorder. Export the listing as a cassette WAV, or open one</source>
        <translation>レコーダーはありません。リストをカセットの WAV にエクスポートするか、WAV を開いてください</translation>
    </message>
    <message>
        <source>PASS has locked the programs</source>
        <translation>プログラムは PASS で保護されています</translation>
    </message>
    <message>
        <source>A line can hold %1 steps at most</source>
        <translation>1 行に書けるのは %1 ステップまでです</translation>
    </message>
    <message>
        <source>The PB-100 has no character %1</source>
        <translation>PB-100 に %1 という文字はありません</translation>
    </message>
    <message>
        <source>There is no escape %1</source>
        <translation>%1 というエスケープはありません</translation>
    </message>
    <message>
        <source>Expected a number from 0 to %1</source>
        <translation>0 から %1 までの数が必要です</translation>
    </message>
    <message>
        <source>Expected one of these models: %1</source>
        <translation>次の機種のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>Expected the areas to run in turn, such as P1 P0</source>
        <translation>P1 P0 のように、順に実行するエリアを指定してください</translation>
    </message>
    <message>
        <source>Expected a variable and its note, such as: S the score</source>
        <translation>「S 得点」のように、変数とメモを書いてください</translation>
    </message>
    <message>
        <source>Expected simulator or casutil</source>
        <translation>simulator か casutil を指定してください</translation>
    </message>
    <message>
        <source>%1 holds %2 characters at most, but this string has %3</source>
        <translation>%1 に入るのは %2 文字までですが、この文字列は %3 文字あります</translation>
    </message>
    <message>
        <source>Variable map</source>
        <translation>変数表</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Written in</source>
        <translation>書き込む行</translation>
    </message>
    <message>
        <source>Read in</source>
        <translation>読み出す行</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Computed subscripts</source>
        <translation>計算で決まる添字</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>文</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Cells reached</source>
        <translation>指した変数</translation>
    </message>
    <message>
        <source>writes</source>
        <translation>書き込み</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>読み出し</translation>
    </message>
    <message>
        <source>Line map</source>
        <translation>行番号マップ</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Reached from</source>
        <translation>飛び元</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>飛び先</translation>
    </message>
    <message>
        <source>These were seen in %1 trial runs with random keys. Other runs may reach more.</source>
        <translation>ランダムなキー操作で %1 回試した結果です。ほかの実行ではさらに増えることがあります。</translation>
    </message>
    <message>
        <source>Strings on the display</source>
        <translation>液晶での文字列の見え方</translation>
    </message>
    <message>
        <source>No PB-100 recording was found in this sound</source>
        <translation>この音声には PB-100 の録音が見つかりません</translation>
    </message>
    <message>
        <source>This tape holds data, not a program</source>
        <translation>このテープの内容はプログラムではなくデータです</translation>
    </message>
    <message>
        <source>A second recording follows %1 seconds in. Cut the sound there</source>
        <translation>%1 秒目から 2 つ目の録音があります。そこで音声を分けてください</translation>
    </message>
    <message>
        <source>The recording is damaged or cut off %1 seconds in</source>
        <translation>録音が %1 秒目で壊れているか途切れています</translation>
    </message>
    <message>
        <source>This is not a WAV file, or its sound is missing</source>
        <translation>WAV ファイルではないか、音声がありません</translation>
    </message>
    <message>
        <source>The sound is compressed. Save it as plain PCM first</source>
        <translation>音声が圧縮されています。非圧縮の PCM で保存し直してください</translation>
    </message>
    <message>
        <source>The sound has %1 samples a second, but needs from %2 to %3</source>
        <translation>サンプリング周波数が %1 Hz です。%2 から %3 Hz が必要です</translation>
    </message>
    <message>
        <source>This is no keyword, and a variable has only one letter</source>
        <translation>キーワードではありません。変数名は 1 文字です</translation>
    </message>
    <message>
        <source>One side is a string and the other is a number</source>
        <translation>一方が文字列で、もう一方が数値です</translation>
    </message>
    <message>
        <source>Expected THEN or a semicolon</source>
        <translation>THEN かセミコロンが必要です</translation>
    </message>
    <message>
        <source>In version 1, statements follow a semicolon and not THEN</source>
        <translation>バージョン 1 では、文は THEN ではなくセミコロンの後に書きます</translation>
    </message>
    <message>
        <source>Expected a semicolon or a comma</source>
        <translation>セミコロンかコンマが必要です</translation>
    </message>
    <message>
        <source>Expected $ if it is wanted, then a first and a last variable</source>
        <translation>必要なら $ を書き、続けて最初と最後の変数を書いてください</translation>
    </message>
    <message>
        <source>The WAV file is damaged, or not plain PCM: %1</source>
        <translation>WAV ファイルが壊れているか、非圧縮の PCM ではありません: %1</translation>
    </message>
    <message>
        <source>This release reads version %1 of the # lines</source>
        <translation>このリリースが読める # 行はバージョン %1 です</translation>
    </message>
    <message>
        <source>&amp;PB-100</source>
        <translation>PB-100(&amp;P)</translation>
    </message>
    <message>
        <source>A pocket computer with twelve characters and 544 steps.</source>
        <translation>表示 12 桁、544 ステップのポケコン。</translation>
    </message>
    <message>
        <source>Draw Poker</source>
        <translation>ドローポーカー</translation>
    </message>
    <message>
        <source>Five cards, one draw, and not a step to spare.</source>
        <translation>手札は 5 枚、交換は 1 回、残りは 0 ステップ。</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>ダッシュ</translation>
    </message>
    <message>
        <source>Leap rocks and duck arrows on an ever faster road.</source>
        <translation>速くなる道で、岩を跳び越え矢をくぐります。</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>ビトウィーン</translation>
    </message>
    <message>
        <source>A betting game with a rare bug for you to hunt.</source>
        <translation>まれなバグがひそむ賭けゲーム。探してみましょう。</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>エコー</translation>
    </message>
    <message>
        <source>Repeat a growing tune, in version 2 BASIC.</source>
        <translation>長くなる旋律をまねします。バージョン 2 の BASIC です。</translation>
    </message>
    <message>
        <source>After each example stands what the display shows. Press EXE to go on from each line to the next.</source>
        <translation>各例の後ろに液晶の表示を示します。次の行へは EXE で進みます。</translation>
    </message>
    <message>
        <source>%1 may reach %2</source>
        <translation>%1 は %2 を指すかもしれません</translation>
    </message>
    <message>
        <source>To stay in its place, the line needs a number from %1 to %2</source>
        <translation>行の順序を保つには、行番号を %1～%2 にしてください</translation>
    </message>
    <message>
        <source>Mend the syntax error in line %1 first</source>
        <translation>先に %1 行目の構文エラーを直してください</translation>
    </message>
    <message>
        <source>$ is the only variable of its kind, so it cannot be renamed</source>
        <translation>$ は専用の文字変数なので、名前を変更できません</translation>
    </message>
    <message>
        <source>The name of a variable is one letter, from A to Z</source>
        <translation>変数名は A～Z の 1 文字です</translation>
    </message>
    <message>
        <source>%1 is already in use</source>
        <translation>%1 はすでに使われています</translation>
    </message>
    <message>
        <source>%1 will count from %2, and so reach other variables</source>
        <translation>%1 の起点が %2 になり、別の変数を指すようになります</translation>
    </message>
    <message>
        <source>Sacrificed (×)</source>
        <translation>捨て書き（×）</translation>
    </message>
    <message>
        <source>Grid of subscripts</source>
        <translation>添字の対応表</translation>
    </message>
    <message>
        <source>Red (W) is written, and blue (R) is read. Struck out (x) is sacrificed, and dotted (?) has not been seen yet.</source>
        <translation>赤（W）は書き込み、青（R）は読み出しです。取り消し線（x）は捨て書き、点線（?）は未確認です。</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>A dotted arrow is a computed jump.</source>
        <translation>点線の矢印は、飛び先を計算するジャンプです。</translation>
    </message>
    <message>
        <source>Only Karakuri acts on #defm and #let. Tell your readers to enter these before they run the program: %1</source>
        <translation>#defm と #let は Karakuri でしか働きません。実行前に次を入力するよう、読者に伝えてください: %1</translation>
    </message>
    <message>
        <source>Tell your readers to start the program by running these in turn: %1</source>
        <translation>次のエリアを順に実行して始めるよう、読者に伝えてください: %1</translation>
    </message>
    <message>
        <source>%1 holds %2 characters at most, but this string has %3. Only $ holds more</source>
        <translation>%1 に入るのは %2 文字までですが、この文字列は %3 文字あります。それ以上入るのは $ だけです</translation>
    </message>
    <message>
        <source>No FOR counts with %1</source>
        <translation>%1 をループ変数にする FOR がありません</translation>
    </message>
    <message>
        <source>The program has %1, but no %2</source>
        <translation>プログラムに %1 はありますが、%2 がありません</translation>
    </message>
    <message>
        <source>Make all such remarks comments</source>
        <translation>この種の注釈をすべてコメントにする</translation>
    </message>
    <message>
        <source>The PB-100 has no remarks of this kind. They are skipped and take no steps, so leave them out when you key the program in</source>
        <translation>PB-100 にこの種の注釈はありません。読み飛ばされてステップも使わないので、実機に入力するときは省いてください</translation>
    </message>
    <message>
        <source>A statement after THEN makes it a version 2 program. The first PB-100 takes a semicolon there</source>
        <translation>THEN の後に文を書くとバージョン 2 のプログラムになります。初代 PB-100 ではセミコロンを使います</translation>
    </message>
    <message>
        <source>Use semicolons</source>
        <translation>セミコロンにする</translation>
    </message>
    <message>
        <source>%1 has no value at %2. %3</source>
        <translation>%2 の %1 は計算できません。%3</translation>
    </message>
    <message>
        <source>It takes -1 to 1</source>
        <translation>引数は -1～1 です</translation>
    </message>
    <message>
        <source>It takes only numbers above 0</source>
        <translation>引数は正の数だけです</translation>
    </message>
    <message>
        <source>It takes no negative number</source>
        <translation>負の数は使えません</translation>
    </message>
    <message>
        <source>There the tangent is infinite</source>
        <translation>その角度では正接が無限大になります</translation>
    </message>
    <message>
        <source>An angle must be less than 8π (25.13) radians either way. MODE 4 chooses degrees</source>
        <translation>角度の絶対値は 8π（25.13）ラジアン未満にしてください。MODE 4 で単位が度になります</translation>
    </message>
    <message>
        <source>An angle must be less than 1440 degrees either way</source>
        <translation>角度の絶対値は 1440 度未満にしてください</translation>
    </message>
    <message>
        <source>An angle must be less than 1600 grads either way</source>
        <translation>角度の絶対値は 1600 グラード未満にしてください</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>実行文数</translation>
    </message>
    <message>
        <source>RND( rounds, and takes two numbers. A random number is RAN#</source>
        <translation>RND( は四捨五入の関数で、引数は 2 つです。乱数は RAN# です</translation>
    </message>
    <message>
        <source>There is no AND. Write one IF after another: IF A=1;IF B=2;…</source>
        <translation>AND はありません。IF A=1;IF B=2;… のように IF を続けてください</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>%1 に変更</translation>
    </message>
    <message>
        <source>There is no OR. Give each condition an IF on a line of its own</source>
        <translation>OR はありません。条件ごとに別の行の IF にしてください</translation>
    </message>
    <message>
        <source>There is no ELSE. A false IF goes on at the next line</source>
        <translation>ELSE はありません。IF が成り立たなければ次の行へ進みます</translation>
    </message>
    <message>
        <source>The PB-100 has no %1. Use %2</source>
        <translation>PB-100 に %1 はありません。%2 を使ってください</translation>
    </message>
    <message>
        <source>The PB-100 has no %1</source>
        <translation>PB-100 に %1 はありません</translation>
    </message>
    <message>
        <source>%1 is no keyword, and a variable has only one letter</source>
        <translation>%1 はキーワードではありません。変数名は 1 文字です</translation>
    </message>
    <message>
        <source>%1 can only be part of a string</source>
        <translation>%1 は文字列の中でしか使えません</translation>
    </message>
    <message>
        <source>This is the letter O</source>
        <translation>これは英字の O です</translation>
    </message>
    <message>
        <source>Lines seem to have been joined here: %1 should start a line of its own</source>
        <translation>ここで行がつながってしまったようです。%1 から新しい行にしてください</translation>
    </message>
    <message>
        <source>Split the lines</source>
        <translation>行を分ける</translation>
    </message>
    <message>
        <source>This seems to be the rest of line %1, but is skipped, since it has no number</source>
        <translation>行番号 %1 の続きのようですが、行番号がないため読み飛ばします</translation>
    </message>
    <message>
        <source>Join the lines</source>
        <translation>行を連結</translation>
    </message>
    <message>
        <source>Use the PB-100&apos;s own characters</source>
        <translation>PB-100 の文字に置き換える</translation>
    </message>
    <message>
        <source>For %1, the PB-100 has %2</source>
        <translation>PB-100 では %1 を %2 と書きます</translation>
    </message>
    <message>
        <source>A remark cannot be typed here</source>
        <translation>ここには注釈を入力できません</translation>
    </message>
    <message>
        <source>0 RUN · 1 WRT · 2, 3 trace · 4–6 angle · 7, 8 printer · . EXT</source>
        <translation>0 RUN · 1 WRT · 2, 3 トレース · 4–6 角度 · 7, 8 プリンター · . EXT</translation>
    </message>
    <message>
        <source>Numbered lines go into the listing. MODE 0 ends this.</source>
        <translation>行番号付きの行はリストに入ります。MODE 0 で終了します。</translation>
    </message>
    <message>
        <source>Right-click a key to latch it down.</source>
        <translation>キーを右クリックすると押したままにできます。</translation>
    </message>
    <message>
        <source>Type an answer, then EXE (Enter).</source>
        <translation>答えを入力して EXE（Enter）を押します。</translation>
    </message>
    <message>
        <source>EXE (Enter) carries it out. AC (Esc) clears it.</source>
        <translation>EXE（Enter）で実行、AC（Esc）で消去します。</translation>
    </message>
    <message>
        <source>EXE (Enter) goes on.</source>
        <translation>EXE（Enter）で先へ進みます。</translation>
    </message>
    <message>
        <source>Type RUN, a command or a calculation.</source>
        <translation>RUN やコマンド、計算式を入力できます。</translation>
    </message>
    <message>
        <source>EXE (Enter) runs. Or type a calculation.</source>
        <translation>EXE（Enter）で実行します。計算式も入力できます。</translation>
    </message>
</context>
<context>
    <name>karakuri::pb::ChangesView</name>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>エリア</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Both store the same bytes, in %1 steps.</source>
        <translation>どちらも同じバイト列で、%1 ステップです。</translation>
    </message>
    <message>
        <source>From %1 steps to %2 (%3).</source>
        <translation>変更前は %1 ステップ、変更後は %2 ステップです（増減 %3）。</translation>
    </message>
    <message>
        <source>Both take %1 steps.</source>
        <translation>どちらも %1 ステップです。</translation>
    </message>
</context>
<context>
    <name>karakuri::pb::CharactersPanel</name>
    <message>
        <source>Text to preview</source>
        <translation>プレビューする文字列</translation>
    </message>
    <message>
        <source>Follows the string at the caret. You can also type here, with escapes if you like.</source>
        <translation>カーソル位置の文字列を表示します。ここに直接入力することもでき、エスケープも使えます。</translation>
    </message>
    <message>
        <source>Special characters</source>
        <translation>特殊文字</translation>
    </message>
    <message>
        <source>%1 (blank on the first PB-100)</source>
        <translation>%1（初代 PB-100 では空白）</translation>
    </message>
</context>
<context>
    <name>karakuri::pb::MapsPanel</name>
    <message>
        <source>Variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Written in</source>
        <translation>書き込む行</translation>
    </message>
    <message>
        <source>Read in</source>
        <translation>読み出す行</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>文</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>添字</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行番号</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Reached from</source>
        <translation>飛び元</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>飛び先</translation>
    </message>
    <message>
        <source>Double-click a row to edit its note.</source>
        <translation>行をダブルクリックするとメモを編集できます。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Subscripts</source>
        <translation>添字</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行番号</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>自動で試す</translation>
    </message>
    <message>
        <source>Plays the program with random keys, to see where its computed subscripts and targets lead.</source>
        <translation>ランダムなキー操作でプログラムを動かし、計算で決まる添字と飛び先がどこを指すかを調べます。</translation>
    </message>
    <message>
        <source>Written (red) or read. Struck out: sacrificed. Dotted: not seen yet</source>
        <translation>書き込み（赤）と読み出し。取り消し線: 捨て書き、点線: 未確認</translation>
    </message>
    <message>
        <source>× marks a subscript that only sacrifices the variable: no line reads that value.</source>
        <translation>× は捨て書きです。添字がその変数に書き込むだけで、その値はどの行も読みません。</translation>
    </message>
</context>
<context>
    <name>karakuri::pb::PbBoard</name>
    <message>
        <source>Pocket computer</source>
        <translation>ポケコン</translation>
    </message>
    <message>
        <source>Turns the display sideways, as some games are played.</source>
        <translation>液晶を縦向きにします。縦にして遊ぶゲーム用です。</translation>
    </message>
    <message>
        <source>Gives the next key the meaning above it. P0 to P9 run those areas.</source>
        <translation>次に押すキーを、上に書かれた機能にします。P0～P9 はそのエリアを実行します。</translation>
    </message>
</context>
<context>
    <name>karakuri::pb::PbWorkbench</name>
    <message>
        <source>Characters</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>節約</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Edit &amp;Note…</source>
        <translation>メモを編集(&amp;N)…</translation>
    </message>
    <message>
        <source>Run This &amp;Area</source>
        <translation>このエリアを実行(&amp;A)</translation>
    </message>
    <message>
        <source>Display S&amp;ideways</source>
        <translation>液晶を縦向きにする(&amp;I)</translation>
    </message>
    <message>
        <source>Machine &amp;Setup…</source>
        <translation>本体の設定(&amp;S)…</translation>
    </message>
    <message>
        <source>Choose Ran&amp;dom Numbers</source>
        <translation>乱数を指定(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Renumber…</source>
        <translation>行番号を振り直す(&amp;R)…</translation>
    </message>
    <message>
        <source>Special &amp;Characters</source>
        <translation>特殊文字(&amp;C)</translation>
    </message>
    <message>
        <source>Write in &amp;Unicode</source>
        <translation>Unicode 表記にする(&amp;U)</translation>
    </message>
    <message>
        <source>Write with &amp;Escapes</source>
        <translation>エスケープ表記にする(&amp;E)</translation>
    </message>
    <message>
        <source>Save S&amp;teps</source>
        <translation>ステップを節約(&amp;T)</translation>
    </message>
    <message>
        <source>Variable and Line &amp;Maps</source>
        <translation>変数表と行番号マップ(&amp;M)</translation>
    </message>
    <message>
        <source>Steps in the selection: %1</source>
        <translation>選択範囲: %1 ステップ</translation>
    </message>
    <message>
        <source>Put the caret on a variable, or elsewhere in a numbered line.</source>
        <translation>変数の上か、行番号のある行にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>A note on the variable %1, at no cost in steps:</source>
        <translation>変数 %1 のメモ（ステップは使いません）:</translation>
    </message>
    <message>
        <source>A note on line %1, at no cost in steps:</source>
        <translation>行番号 %1 のメモ（ステップは使いません）:</translation>
    </message>
    <message>
        <source>Mend the errors in the listing first.</source>
        <translation>先にリストのエラーを直してください。</translation>
    </message>
    <message>
        <source>That is not a line that the machine can store.</source>
        <translation>その行は本体に記憶できません。</translation>
    </message>
</context>
<context>
    <name>karakuri::pb::RandomPanel</name>
    <message>
        <source>Fractions such as 0.25, or 5/13 for the fifth of 13 equal chances.</source>
        <translation>0.25 のような小数か、13 通りの 5 番目なら 5/13 と書きます。</translation>
    </message>
    <message>
        <source>None, so every run differs</source>
        <translation>なし（実行のたびに変わります）</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>予約</translation>
    </message>
    <message>
        <source>Next values:</source>
        <translation>次の値:</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>シード:</translation>
    </message>
    <message>
        <source>Latest:</source>
        <translation>直近の値:</translation>
    </message>
    <message>
        <source>%1 is not a fraction from 0 to below 1, so nothing was queued.</source>
        <translation>%1 は 0 以上 1 未満の小数ではないため、予約しませんでした。</translation>
    </message>
    <message>
        <source>Values queued: %1. Stop empties the queue.</source>
        <translation>%1 個の値を予約しました。停止すると取り消されます。</translation>
    </message>
</context>
<context>
    <name>karakuri::pb::RenumberDialog</name>
    <message>
        <source>Renumber</source>
        <translation>行番号の振り直し</translation>
    </message>
    <message>
        <source>&amp;Area:</source>
        <translation>エリア(&amp;A):</translation>
    </message>
    <message>
        <source>&amp;First line:</source>
        <translation>最初の行番号(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Interval:</source>
        <translation>間隔(&amp;I):</translation>
    </message>
    <message>
        <source>Change in steps: %1</source>
        <translation>ステップ数の増減: %1</translation>
    </message>
</context>
<context>
    <name>karakuri::pb::SetupDialog</name>
    <message>
        <source>Machine Setup</source>
        <translation>本体の設定</translation>
    </message>
    <message>
        <source>Whichever the keywords need</source>
        <translation>使われているキーワードに合わせる</translation>
    </message>
    <message>
        <source>%1 (version %2)</source>
        <translation>%1（バージョン %2）</translation>
    </message>
    <message>
        <source>The first. Or several in turn: P1 P0</source>
        <translation>最初のエリア。順に実行するなら P1 P0</translation>
    </message>
    <message>
        <source>These are kept in the listing as # lines, which other simulators skip.</source>
        <translation>設定は # 行としてリストに保存され、ほかのシミュレーターでは読み飛ばされます。</translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation>機種(&amp;M):</translation>
    </message>
    <message>
        <source>&amp;Steps:</source>
        <translation>ステップ数(&amp;S):</translation>
    </message>
    <message>
        <source>Extra variables (&amp;DEFM):</source>
        <translation>増設する変数（&amp;DEFM）:</translation>
    </message>
    <message>
        <source>&amp;Areas to run:</source>
        <translation>実行するエリア(&amp;A):</translation>
    </message>
    <message>
        <source>&amp;Preset variables:</source>
        <translation>変数の初期値(&amp;P):</translation>
    </message>
    <message>
        <source>Seconds that the loop takes</source>
        <translation>ループにかかる秒数</translation>
    </message>
    <message>
        <source>Se&amp;conds:</source>
        <translation>秒数(&amp;C):</translation>
    </message>
    <message>
        <source>&amp;Usual Pace</source>
        <translation>標準の速さ(&amp;U)</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Run this line on your real machine, and time it. This file then runs at that pace.</source>
        <translation>この行を実機で実行し、時間を計ってください。このファイルはその速さで動くようになります。</translation>
    </message>
</context>
</TS>
