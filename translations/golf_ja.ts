<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Cli</name>
    <message>
        <source>The two programs are in different languages</source>
        <translation>2 つのプログラムの言語が異なります</translation>
    </message>
    <message>
        <source>To compare two sets of rules, use match --compare</source>
        <translation>2 つのルールを比較するには match --compare を使ってください</translation>
    </message>
    <message>
        <source>No play was finished in time. Give more with --seconds</source>
        <translation>時間内に終わった試行がありません。--seconds で時間を延ばしてください</translation>
    </message>
    <message>
        <source>Saves the run that differs here, in place of printing it.</source>
        <translation>相違が出た実行記録を、表示せずにこのファイルへ保存します。</translation>
    </message>
    <message>
        <source>Searches for this long.</source>
        <translation>探索する秒数。</translation>
    </message>
    <message>
        <source>Makes this many plays, which gives the same result every time.</source>
        <translation>試行の回数。毎回同じ結果になります。</translation>
    </message>
    <message>
        <source>Seeds the search.</source>
        <translation>探索のシードを指定します。</translation>
    </message>
    <message>
        <source>Prints one JSON object.</source>
        <translation>JSON オブジェクトを 1 つ出力します。</translation>
    </message>
    <message>
        <source>Plays two versions of a program, and fails if they can be told apart.</source>
        <translation>プログラムの 2 つの版を動かし、動作に違いがあれば失敗します。</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>tested</source>
        <translation>テスト済み</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>The smallest so far is %1</source>
        <translation>現在の最小は %1 です</translation>
    </message>
    <message>
        <source>Give -o FILE, for the smaller program</source>
        <translation>短縮したプログラムの出力先を -o FILE で指定してください</translation>
    </message>
    <message>
        <source>Only PB-100 and GMC-4 programs can be shrunk</source>
        <translation>短縮できるのは PB-100 と GMC-4 のプログラムだけです</translation>
    </message>
    <message>
        <source>A saving that should have been safe played differently, and was left out</source>
        <translation>安全なはずの節約で動作が変わったため、その節約は除きました</translation>
    </message>
    <message>
        <source>Where to write the smaller program.</source>
        <translation>短縮したプログラムの出力先。</translation>
    </message>
    <message>
        <source>Also makes the savings that are only the same in every play tried.</source>
        <translation>試行した範囲でだけ動作が同じだった節約も適用します。</translation>
    </message>
    <message>
        <source>Searches for at most this long.</source>
        <translation>探索する秒数の上限。</translation>
    </message>
    <message>
        <source>Makes a PB-100 or GMC-4 program smaller, without changing how it plays.</source>
        <translation>PB-100 や GMC-4 のプログラムを、動作を変えずに短縮します。</translation>
    </message>
</context>
<context>
    <name>karakuri::CompareDialog</name>
    <message>
        <source>the random number %1</source>
        <translation>乱数 %1</translation>
    </message>
    <message>
        <source>the answer “%1”</source>
        <translation>入力「%1」</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>キーなし</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>キー %1</translation>
    </message>
    <message>
        <source>It takes no input to get there.</source>
        <translation>何も入力しなくてもそうなります。</translation>
    </message>
    <message>
        <source>To get there: %1.</source>
        <translation>再現する入力: %1。</translation>
    </message>
    <message>
        <source>Compare with the Sa&amp;ved File</source>
        <translation>保存したファイルと比較(&amp;V)</translation>
    </message>
    <message>
        <source>Compare with Another File</source>
        <translation>ほかのファイルと比較</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Compare with Another &amp;File…</source>
        <translation>ほかのファイルと比較(&amp;F)…</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版</translation>
    </message>
    <message>
        <source>Never reached</source>
        <translation>到達しなかった箇所</translation>
    </message>
    <message>
        <source>Comparison with %1</source>
        <translation>%1 との比較</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進み具合</translation>
    </message>
    <message>
        <source>&amp;Show the Difference</source>
        <translation>相違点を表示(&amp;S)</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>比較を中止しました。</translation>
    </message>
    <message>
        <source>The program has been edited since the comparison began.</source>
        <translation>比較を始めた後でプログラムが編集されています。</translation>
    </message>
    <message>
        <source>Playing both versions…</source>
        <translation>両方の版を試行中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Compare &amp;Again</source>
        <translation>もう一度比較(&amp;A)</translation>
    </message>
    <message>
        <source>The program has errors, so it cannot run.</source>
        <translation>エラーがあるため実行できません。</translation>
    </message>
    <message>
        <source>%1 has errors, so it cannot run.</source>
        <translation>%1 はエラーがあるため実行できません。</translation>
    </message>
    <message>
        <source>The debugger has stopped the new version just before that. Step on to see it happen, or back to see why.</source>
        <translation>デバッガーが新版をその直前で止めています。進めると相違が現れ、戻ると原因を調べられます。</translation>
    </message>
    <message>
        <source>new, line %1</source>
        <translation>新版 %1 行目</translation>
    </message>
    <message>
        <source>old, line %1</source>
        <translation>旧版 %1 行目</translation>
    </message>
</context>
<context>
    <name>karakuri::Message</name>
    <message>
        <source>Turn the test into arithmetic: %1</source>
        <translation>判定を計算式にする: %1</translation>
    </message>
    <message>
        <source>It gives the same for every value that can occur here. SGN makes -1, 0 or 1 of a difference, and so can stand for a test.</source>
        <translation>ここで取りうるどの値でも結果は同じです。SGN は差を -1、0、1 にするので、判定の代わりになります。</translation>
    </message>
    <message>
        <source>No play reached this</source>
        <translation>どの試行でも到達しませんでした</translation>
    </message>
    <message>
        <source>Proved the same: they take no input, and were played to the end</source>
        <translation>動作が同じと証明できました。どちらも入力がなく、最後まで実行しました</translation>
    </message>
    <message>
        <source>Proved the same for all keys. States visited: %1</source>
        <translation>どのキー操作でも動作が同じと証明できました。調べた状態の数: %1</translation>
    </message>
    <message>
        <source>Nothing is known: no play was finished in time</source>
        <translation>時間内に終わった試行がないため、判定できません</translation>
    </message>
    <message>
        <source>The same in every play tried, but not proved. Plays: %1, of %2 steps in all</source>
        <translation>すべての試行で動作は同じでしたが、証明はできていません。試行 %1 回、計 %2 実行ステップ</translation>
    </message>
    <message>
        <source>The pace was the same</source>
        <translation>速さは同じでした</translation>
    </message>
    <message>
        <source>The pace differs, by less than 1% on the whole</source>
        <translation>速さは異なりますが、全体での差は 1% 未満です</translation>
    </message>
    <message>
        <source>The pace differs: the new version takes %1% less time</source>
        <translation>速さが異なります。新版は時間が %1% 短くなります</translation>
    </message>
    <message>
        <source>The pace differs: the new version takes %1% more time</source>
        <translation>速さが異なります。新版は時間が %1% 長くなります</translation>
    </message>
    <message>
        <source>The old version gives %1, where the new one gives %2</source>
        <translation>動作が異なります。旧版: %1、新版: %2</translation>
    </message>
    <message>
        <source>nothing more, even after %1 steps</source>
        <translation>%1 実行ステップの後も出力なし</translation>
    </message>
    <message>
        <source>the sound %1</source>
        <translation>音 %1</translation>
    </message>
    <message>
        <source>“%1” in passing</source>
        <translation>一瞬の表示「%1」</translation>
    </message>
    <message>
        <source>a pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>a wait for input</source>
        <translation>入力待ち</translation>
    </message>
    <message>
        <source>the end of the program</source>
        <translation>プログラムの終了</translation>
    </message>
    <message>
        <source>the value %1</source>
        <translation>値 %1</translation>
    </message>
    <message>
        <source>the error %1</source>
        <translation>エラー %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>Remove the code from %1 to %2</source>
        <translation>%1～%2 のコードを削除</translation>
    </message>
    <message>
        <source>No run from 00 comes here, whatever keys are pressed</source>
        <translation>00 から実行すると、どのキーを押してもここには来ません</translation>
    </message>
    <message>
        <source>Jump straight to %1, and remove this JUMP</source>
        <translation>%1 へ直接ジャンプし、この JUMP を削除</translation>
    </message>
    <message>
        <source>Only other jumps come here, and a JUMP leaves the flag at 1</source>
        <translation>ここにはジャンプでしか来ず、JUMP の後のフラグは必ず 1 です</translation>
    </message>
    <message>
        <source>Move the code from %1 to %2 here, in place of the JUMP</source>
        <translation>JUMP の代わりに %1～%2 のコードをここへ移動</translation>
    </message>
    <message>
        <source>Nothing runs into that code or out of it, so it can lie anywhere</source>
        <translation>そのコードは前後とジャンプでしかつながっていないので、どこにでも置けます</translation>
    </message>
    <message>
        <source>Jump to %1 in place of the code from %2 to %3</source>
        <translation>%2～%3 のコードを %1 へのジャンプにする</translation>
    </message>
    <message>
        <source>A shared tail: both run the same instructions and go on to the same place, and the flag is 1 here</source>
        <translation>末尾の共通化です。どちらも同じ命令を実行して同じ場所へ進み、ここでのフラグは 1 です</translation>
    </message>
    <message>
        <source>%1. But it changes the pace of a loop that may keep time or make chance</source>
        <translation>%1。ただし、時間待ちや乱数に使っているかもしれないループの速さが変わります</translation>
    </message>
    <message>
        <source>The flag is always 0 here, so it is always skipped</source>
        <translation>ここではフラグが常に 0 なので、必ず飛ばされます</translation>
    </message>
    <message>
        <source>The program comes to the same place without it</source>
        <translation>これがなくても同じ場所へ進みます</translation>
    </message>
    <message>
        <source>A redundant load: %1 is %2 already, on every way here</source>
        <translation>不要なロードです。どこから来ても %1 はすでに %2 です</translation>
    </message>
    <message>
        <source>A dead store: nothing uses the value before it is replaced</source>
        <translation>不要な代入です。この値は使われないまま上書きされます</translation>
    </message>
    <message>
        <source>Nothing that is used later changes. Cases checked: all %1</source>
        <translation>後で使う値は何も変わりません。全 %1 通りで確認しました</translation>
    </message>
    <message>
        <source>The flag and the arithmetic do the choosing, with fewer jumps. Cases checked: all %1</source>
        <translation>フラグと計算で場合分けし、ジャンプを減らします。全 %1 通りで確認しました</translation>
    </message>
    <message>
        <source>From the values that can arrive here, it leaves the same in all that is used later. Cases checked: all %1</source>
        <translation>ここで取りうるどの値でも、後で使う値はすべて同じになります。全 %1 通りで確認しました</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Write %1 for %2</source>
        <translation>%2 を %1 にする</translation>
    </message>
    <message>
        <source>This map is incomplete: line %1 has a syntax error.</source>
        <translation>行番号 %1 に構文エラーがあるため、この表は不完全です。</translation>
    </message>
    <message>
        <source>This map may be incomplete: %1 may reach variables that no run has shown.</source>
        <translation>この表は不完全かもしれません。%1 は、これまでの実行に現れなかった変数を指すことがあります。</translation>
    </message>
    <message>
        <source>%1 jumps to %2, which is no line, and is left as it is</source>
        <translation>%1 の飛び先 %2 は存在しない行なので、そのまま残します</translation>
    </message>
    <message>
        <source>%1 computes its target as %2, which is left as it is</source>
        <translation>%1 は飛び先を %2 で計算しているので、そのまま残します</translation>
    </message>
    <message>
        <source>Line numbers go from 1 to %1</source>
        <translation>行番号は 1 から %1 までです</translation>
    </message>
    <message>
        <source>A bracket can stay open before a comparison sign.</source>
        <translation>比較記号の前の閉じ括弧は省けます。</translation>
    </message>
    <message>
        <source>FRAC is what INT takes away.</source>
        <translation>INT が切り捨てる部分が FRAC です。</translation>
    </message>
    <message>
        <source>Only the empty string has no length.</source>
        <translation>長さが 0 なのは空の文字列だけです。</translation>
    </message>
    <message>
        <source>It never lies between %1 and %2 here, so either will do as the bound.</source>
        <translation>ここでは %1 と %2 の間の値にならないので、どちらを境界にしても同じです。</translation>
    </message>
    <message>
        <source>The function makes no difference to this test.</source>
        <translation>この関数があってもなくても、判定の結果は同じです。</translation>
    </message>
    <message>
        <source>A term can move to the other side of a comparison.</source>
        <translation>項は比較の反対側へ移項できます。</translation>
    </message>
    <message>
        <source>Keep %1 in %2</source>
        <translation>%1 を %2 に入れておく</translation>
    </message>
    <message>
        <source>It is written %1 times, and %2 is free here.</source>
        <translation>%1 回書かれていて、ここでは %2 が空いています。</translation>
    </message>
    <message>
        <source>It is the same in algebra, though the twelfth digit may be rounded another way.</source>
        <translation>数学的には同じ式ですが、12 桁目の丸め方が変わることがあります。</translation>
    </message>
    <message>
        <source>These are small whole numbers, so no digit is lost in whatever order they are worked out.</source>
        <translation>どれも小さな整数なので、計算の順序を変えても桁は失われません。</translation>
    </message>
    <message>
        <source>The variables are one row of cells, so A(2) is C, and A(I+2) is C(I).</source>
        <translation>変数は一列に並んでいるので、A(2) は C、A(I+2) は C(I) です。</translation>
    </message>
    <message>
        <source>It always comes to this here.</source>
        <translation>ここでは常にこの値になります。</translation>
    </message>
    <message>
        <source>%1 holds this very value here.</source>
        <translation>ここでは %1 にちょうどこの値が入っています。</translation>
    </message>
    <message>
        <source>Two strings in a row can be one.</source>
        <translation>続いた 2 つの文字列は 1 つにできます。</translation>
    </message>
    <message>
        <source>The order of a sum or a product does not matter, and a bracket at the end can stay open.</source>
        <translation>和や積は順序を変えても同じで、末尾の閉じ括弧は省けます。</translation>
    </message>
    <message>
        <source>Subscripts, CSR, MID( and jumps cut off a fraction by themselves.</source>
        <translation>添字、CSR、MID(、飛び先では、小数部が自動的に切り捨てられます。</translation>
    </message>
    <message>
        <source>The function changes none of the values that it is given here.</source>
        <translation>ここで渡されるどの値も、この関数では変わりません。</translation>
    </message>
    <message>
        <source>The signs can be arranged with one fewer.</source>
        <translation>符号を整理すると 1 つ減らせます。</translation>
    </message>
    <message>
        <source>Adding 0 or multiplying by 1 changes nothing.</source>
        <translation>0 を足しても 1 を掛けても値は変わりません。</translation>
    </message>
    <message>
        <source>It need be written only once.</source>
        <translation>1 回書くだけで済みます。</translation>
    </message>
    <message>
        <source>Multiplying by a number is dividing by its inverse, and in decimal this one is exact.</source>
        <translation>掛け算は逆数での割り算と同じで、この逆数は10進数で正確に表せます。</translation>
    </message>
    <message>
        <source>Write the subroutine where it is called</source>
        <translation>サブルーチンを呼び出し位置に展開</translation>
    </message>
    <message>
        <source>It is called too seldom to repay its GOSUB, its RETURN and its line.</source>
        <translation>呼び出しが少ないため、GOSUB と RETURN と行に使うステップの元が取れません。</translation>
    </message>
    <message>
        <source>Write P%1 where it is called</source>
        <translation>P%1 を呼び出し位置に展開</translation>
    </message>
    <message>
        <source>It is called too seldom to repay its GOSUB, its RETURN and its line. You can then no longer start that area by itself.</source>
        <translation>呼び出しが少ないため、GOSUB と RETURN と行に使うステップの元が取れません。展開すると、そのエリアだけを実行することはできなくなります。</translation>
    </message>
    <message>
        <source>It chooses among only %1 lines. If their numbers are low and evenly spaced, a short sum gives each.</source>
        <translation>飛び先は %1 通りだけです。行番号を小さく等間隔にすれば、短い式で求められます。</translation>
    </message>
    <message>
        <source>Renumber the lines, and jump to %1</source>
        <translation>行番号を振り直し、飛び先を %1 にする</translation>
    </message>
    <message>
        <source>Turn the tests into one jump: GOTO %1</source>
        <translation>判定を 1 つのジャンプにまとめる: GOTO %1</translation>
    </message>
    <message>
        <source>Write THEN for ;GOTO</source>
        <translation>;GOTO を THEN にする</translation>
    </message>
    <message>
        <source>THEN does the work of both in one step.</source>
        <translation>THEN なら 1 ステップで両方の働きをします。</translation>
    </message>
    <message>
        <source>Join it to line %1</source>
        <translation>行番号 %1 に連結</translation>
    </message>
    <message>
        <source>That line makes the same test, and changes nothing that the test reads.</source>
        <translation>その行も同じ判定をしていて、判定に使う値を変えません。</translation>
    </message>
    <message>
        <source>It is the opposite of the test in line %1, so it is always true here.</source>
        <translation>行番号 %1 の判定の逆なので、ここでは常に成り立ちます。</translation>
    </message>
    <message>
        <source>It is the opposite of the test in line %1, which can skip this line more cheaply.</source>
        <translation>行番号 %1 の判定の逆なので、そちらでこの行を飛ばすほうが短くなります。</translation>
    </message>
    <message>
        <source>Leave out the test</source>
        <translation>判定を省く</translation>
    </message>
    <message>
        <source>Write GOTO for GOSUB and RETURN</source>
        <translation>GOSUB と RETURN を GOTO にする</translation>
    </message>
    <message>
        <source>The subroutine&apos;s own RETURN then serves for both.</source>
        <translation>サブルーチン側の RETURN で両方を兼ねられます。</translation>
    </message>
    <message>
        <source>Jump to line %1 instead</source>
        <translation>飛び先を行番号 %1 にする</translation>
    </message>
    <message>
        <source>That is where this area starts.</source>
        <translation>そこがこのエリアの先頭です。</translation>
    </message>
    <message>
        <source>Leave out the jump</source>
        <translation>ジャンプを省く</translation>
    </message>
    <message>
        <source>It leads to the next line, where the run goes anyway.</source>
        <translation>飛び先は次の行なので、なくてもそこへ進みます。</translation>
    </message>
    <message>
        <source>Write %1 in place of the jump</source>
        <translation>ジャンプの代わりに %1 を書く</translation>
    </message>
    <message>
        <source>That is all that the jump leads to.</source>
        <translation>飛び先で行うのはそれだけです。</translation>
    </message>
    <message>
        <source>Send its jumps straight to line %1</source>
        <translation>ここへのジャンプを行番号 %1 へ直接向ける</translation>
    </message>
    <message>
        <source>This line only passes them on.</source>
        <translation>この行はジャンプを中継するだけです。</translation>
    </message>
    <message>
        <source>A line costs three steps and a colon only one. A line can join the one above if nothing jumps to it and that one has no IF.</source>
        <translation>行は 3 ステップ、コロンは 1 ステップです。飛び先でない行は、上の行に IF がなければ連結できます。</translation>
    </message>
    <message>
        <source>A line&apos;s own number always takes two steps, but a jump pays for each digit of it.</source>
        <translation>行頭の行番号は常に 2 ステップですが、飛び先の行番号は 1 桁ごとに 1 ステップ使います。</translation>
    </message>
    <message>
        <source>Make it line %1, which is cheaper to jump to</source>
        <translation>少ないステップで飛べる行番号 %1 にする</translation>
    </message>
    <message>
        <source>Leave out %1</source>
        <translation>%1 を省く</translation>
    </message>
    <message>
        <source>A colon is needed only between two statements.</source>
        <translation>コロンが必要なのは文と文の間だけです。</translation>
    </message>
    <message>
        <source>Number the lines of P%1 from 1</source>
        <translation>P%1 の行番号を 1 から振り直す</translation>
    </message>
    <message>
        <source>Join and number the lines of P%1 in the best way</source>
        <translation>P%1 の行の連結と行番号を最適にする</translation>
    </message>
    <message>
        <source>%1 But it matters if you answer an INPUT with the name of a variable.</source>
        <translation>%1ただし、INPUT に変数名で答える場合は影響があります。</translation>
    </message>
    <message>
        <source>The display has just been cleared, so it is blank and the cursor is at 0.</source>
        <translation>表示を消した直後なので、液晶は空白で、カーソルは 0 にあります。</translation>
    </message>
    <message>
        <source>Leave out what never runs</source>
        <translation>実行されない部分を省く</translation>
    </message>
    <message>
        <source>No run from the start of an area comes here. Keep it if you start it with RUN and a line number.</source>
        <translation>どのエリアの先頭から実行しても、ここには来ません。RUN に行番号を付けて実行するなら残してください。</translation>
    </message>
    <message>
        <source>It is always true here.</source>
        <translation>ここでは常に成り立ちます。</translation>
    </message>
    <message>
        <source>It is never true here.</source>
        <translation>ここでは決して成り立ちません。</translation>
    </message>
    <message>
        <source>A run ends by itself after the last line of its area.</source>
        <translation>エリアの最後の行が終われば、実行は自動的に終わります。</translation>
    </message>
    <message>
        <source>%1 is already 0 here. VAC clears every variable.</source>
        <translation>ここでは %1 はすでに 0 です。VAC はすべての変数を消去します。</translation>
    </message>
    <message>
        <source>No line reads this value of %1, in this run or the next.</source>
        <translation>%1 のこの値は、今回の実行でも次回の実行でも読まれません。</translation>
    </message>
    <message>
        <source>Write %1 as %2</source>
        <translation>%1 を %2 と書く</translation>
    </message>
    <message>
        <source>VAC clears every variable in one step, and no line of this file needs what the others hold here.</source>
        <translation>VAC は 1 ステップですべての変数を消去します。ほかの変数のここでの値は、このファイルのどの行も使いません。</translation>
    </message>
    <message>
        <source>Move line %1 here, so that the jump goes</source>
        <translation>行番号 %1 をここへ移してジャンプをなくす</translation>
    </message>
    <message>
        <source>No line runs into it from above, so it can stand anywhere.</source>
        <translation>上の行から続けて実行されることがないので、どこにでも置けます。</translation>
    </message>
    <message>
        <source>Reverse the test, and jump with THEN</source>
        <translation>判定を逆にして THEN でジャンプ</translation>
    </message>
    <message>
        <source>Reverse the test, so that the jump goes</source>
        <translation>判定を逆にしてジャンプをなくす</translation>
    </message>
    <message>
        <source>With the opposite test, the next line can stand behind the IF, and need not be jumped over.</source>
        <translation>判定を逆にすれば次の行を IF の後ろに置けるので、飛び越す必要がなくなります。</translation>
    </message>
    <message>
        <source>Store the other value first, so that the jump goes</source>
        <translation>もう一方の値を先に代入してジャンプをなくす</translation>
    </message>
    <message>
        <source>The IF then need only change it.</source>
        <translation>IF ではその値を書き換えるだけで済みます。</translation>
    </message>
    <message>
        <source>Move it up, to a number that is cheaper to jump to</source>
        <translation>少ないステップで飛べる、前の行番号へ移す</translation>
    </message>
    <message>
        <source>It is written %1 times, and a GOSUB takes only two or three steps.</source>
        <translation>%1 回書かれていますが、GOSUB なら 2～3 ステップで済みます。</translation>
    </message>
    <message>
        <source>Make this a subroutine</source>
        <translation>サブルーチンにする</translation>
    </message>
    <message>
        <source>Store these %1 in a loop</source>
        <translation>この %1 個の代入をループにする</translation>
    </message>
    <message>
        <source>Write it as %1</source>
        <translation>%1 と書く</translation>
    </message>
    <message>
        <source>Karakuri reads ᴇ3 as 1000, and closes brackets at a comma, THEN, TO and STEP. That a real machine does is unconfirmed.</source>
        <translation>Karakuri は ᴇ3 を 1000 と読み、コンマ、THEN、TO、STEP で括弧を閉じます。実機でも同じかは未確認です。</translation>
    </message>
    <message>
        <source>Drop brackets that change nothing</source>
        <translation>なくても同じ括弧を省く</translation>
    </message>
    <message>
        <source>A function binds tightest, then ↑, then * and /, and equals go from left to right.</source>
        <translation>優先順位は関数、↑、* と / の順で、同じ順位なら左から計算します。</translation>
    </message>
    <message>
        <source>Leave the bracket open</source>
        <translation>閉じ括弧を省く</translation>
    </message>
    <message>
        <source>Brackets close by themselves at the end of a statement, at a semicolon and at a comparison sign.</source>
        <translation>括弧は、文の終わり、セミコロン、比較記号で自動的に閉じます。</translation>
    </message>
    <message>
        <source>A loop counts by ones unless it is told otherwise.</source>
        <translation>指定がなければ、ループの増分は 1 です。</translation>
    </message>
    <message>
        <source>Every character is a step, and this means the same with fewer.</source>
        <translation>1 文字が 1 ステップです。この書き方なら、同じ意味で文字が減ります。</translation>
    </message>
    <message>
        <source>Make the two %1 statements one</source>
        <translation>2 つの %1 文を 1 つにする</translation>
    </message>
    <message>
        <source>A comma waits for EXE, as the end of a PRINT does.</source>
        <translation>コンマは、PRINT の終わりと同じく EXE を待ちます。</translation>
    </message>
    <message>
        <source>One INPUT can ask for several things in turn.</source>
        <translation>1 つの INPUT で複数の値を順に入力できます。</translation>
    </message>
    <message>
        <source>Make the REM a # comment</source>
        <translation>REM を # のコメントにする</translation>
    </message>
    <message>
        <source>A # comment stays in the file, but takes no steps.</source>
        <translation># のコメントはファイルに残りますが、ステップを使いません。</translation>
    </message>
    <message>
        <source>Write %1 statements in their shortest forms</source>
        <translation>%1 個の文を最短の書き方にする</translation>
    </message>
    <message>
        <source>None of these changes a value, so they can all be made at once.</source>
        <translation>どれも値を変えないので、まとめて適用できます。</translation>
    </message>
    <message>
        <source>Jump to the same statements in line %1</source>
        <translation>行番号 %1 の同じ文へジャンプ</translation>
    </message>
    <message>
        <source>Both lines can end alike, and then go on at the same place, so one copy can serve both.</source>
        <translation>2 つの行は末尾が同じで、その後も同じ場所へ進むので、1 つを共用できます。</translation>
    </message>
    <message>
        <source>Use a subscript in place of the IF: %1</source>
        <translation>IF の代わりに添字を使う: %1</translation>
    </message>
    <message>
        <source>The subscript reaches %1 just when the test is true. Otherwise it hits a variable whose value is not needed.</source>
        <translation>条件が成り立つときだけ添字が %1 を指します。それ以外では、値の要らない変数を指します。</translation>
    </message>
    <message>
        <source>Write %1 where %2 is read</source>
        <translation>%2 を読む箇所に %1 を直接書く</translation>
    </message>
    <message>
        <source>The value is read too seldom to repay the cost of storing it.</source>
        <translation>読む回数が少なく、変数に入れる分のステップの元が取れません。</translation>
    </message>
</context>
<context>
    <name>karakuri::SavingsPanel</name>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>区分</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>節約の内容</translation>
    </message>
    <message>
        <source>Tested ones too</source>
        <translation>テスト済みも含める</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>節約</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進み具合</translation>
    </message>
    <message>
        <source>Apply All also makes the savings that were the same in every play tried, but are not sure to be safe</source>
        <translation>すべての試行で動作は同じでも安全とは言い切れない節約も、「すべて適用」に含めます</translation>
    </message>
    <message>
        <source>Mend the errors in the listing first.</source>
        <translation>先にリストのエラーを直してください。</translation>
    </message>
    <message>
        <source>Apply All found nothing to save.</source>
        <translation>適用できる節約はありませんでした。</translation>
    </message>
    <message>
        <source>%1: from %2 to %3. Undo takes it all back.</source>
        <translation>%1: %2 → %3。「元に戻す」ですべて取り消せます。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>探索中…</translation>
    </message>
    <message>
        <source>No saving was found.</source>
        <translation>節約できる箇所は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Safe: %1. Tested: %2.</source>
        <translation>安全: %1 件、テスト済み: %2 件。</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>tested</source>
        <translation>テスト済み</translation>
    </message>
    <message>
        <source>It plays the same, whatever the inputs</source>
        <translation>どんな入力でも動作は同じです</translation>
    </message>
    <message>
        <source>The same in every play tried</source>
        <translation>すべての試行で動作は同じでした</translation>
    </message>
    <message>
        <source>The same in every play tried, but not proved. %1</source>
        <translation>すべての試行で動作は同じでしたが、証明はできていません。%1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Apply All</source>
        <translation>すべて適用</translation>
    </message>
    <message>
        <source>Searching… The smallest so far is %1.</source>
        <translation>探索中… 現在の最小は %1 です。</translation>
    </message>
</context>
</TS>
