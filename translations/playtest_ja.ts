<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Cli</name>
    <message>
        <source>This last line is cut short, so its game is left out</source>
        <translation>最後の行が途中で切れているため、この対局は数えません</translation>
    </message>
    <message>
        <source>There are no games to report on</source>
        <translation>集計できる対局がありません</translation>
    </message>
    <message>
        <source>This game is counted already. Give each run its own --seed</source>
        <translation>この対局は集計済みです。実行ごとに別の --seed を指定してください</translation>
    </message>
    <message>
        <source>Makes one report from the lines of several runs of “match --json”.</source>
        <translation>複数回の「match --json」の出力を一つのレポートにまとめます。</translation>
    </message>
    <message>
        <source>These rules cannot be played without their plug-in</source>
        <translation>このルールはプラグインがないと対局できません</translation>
    </message>
    <message>
        <source>--sweep takes NAME=FROM..TO or NAME=FROM..TO/STEP, not “%1”</source>
        <translation>--sweep には「%1」ではなく NAME=FROM..TO か NAME=FROM..TO/STEP を指定してください</translation>
    </message>
    <message>
        <source>Give --sweep or --compare, but not both</source>
        <translation>--sweep と --compare は同時に指定できません</translation>
    </message>
    <message>
        <source>This command takes ZRF rules</source>
        <translation>このコマンドには ZRF のルールを指定してください</translation>
    </message>
    <message>
        <source>--players needs one name for each seat, or one for all. Seats in this game: %1</source>
        <translation>--players には席ごとに一つずつ、または全席共通で一つの名前を指定してください。このゲームの席数: %1</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 games</source>
        <translation>%2 局のうち %1 局で中断しました</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>対局数。</translation>
    </message>
    <message>
        <source>Alternates the seats.</source>
        <translation>1局ごとに席を入れ替えます。</translation>
    </message>
    <message>
        <source>Seeds the whole match.</source>
        <translation>対戦全体の乱数の種。</translation>
    </message>
    <message>
        <source>The moves that ai may try for each action.</source>
        <translation>ai が1手ごとに調べる手の数。</translation>
    </message>
    <message>
        <source>The time that ai may take for each action.</source>
        <translation>ai が1手ごとに使う時間。</translation>
    </message>
    <message>
        <source>Cuts a game off after this many plies.</source>
        <translation>この手数で対局を打ち切ります。</translation>
    </message>
    <message>
        <source>How many games to play at once.</source>
        <translation>同時に進める対局の数。</translation>
    </message>
    <message>
        <source>Also plays these earlier rules, and compares the two.</source>
        <translation>この以前のルールでも対局し、両者を比較します。</translation>
    </message>
    <message>
        <source>Plays and compares several values of a parameter.</source>
        <translation>パラメーターの値を変えながら対局し、比較します。</translation>
    </message>
    <message>
        <source>Prints one JSON object for each game.</source>
        <translation>1局ごとに JSON オブジェクトを一つ出力します。</translation>
    </message>
    <message>
        <source>Plays games between computer players, and reports on them.</source>
        <translation>コンピューター同士で対局し、結果を集計します。</translation>
    </message>
    <message>
        <source>Also saves the report, as .html or .csv.</source>
        <translation>レポートを .html または .csv にも保存します。</translation>
    </message>
    <message>
        <source>A report&apos;s name must end in .html or .csv, and “%1” does not</source>
        <translation>レポートの名前は .html か .csv で終わる必要がありますが、「%1」は違います</translation>
    </message>
    <message>
        <source>The first line must be “uci”, or a greeting in JSON</source>
        <translation>最初の行は「uci」か、JSON の最初のメッセージでなければなりません</translation>
    </message>
    <message>
        <source>Seeds the computer&apos;s choices.</source>
        <translation>コンピューターの選択に使う乱数の種。</translation>
    </message>
    <message>
        <source>Plays for another program, in UCI or JSON lines.</source>
        <translation>UCI または JSON Lines で、ほかのプログラムのために指します。</translation>
    </message>
    <message>
        <source>The time that ai may take for a whole turn.</source>
        <translation>ai が 1 手番全体に使える時間。</translation>
    </message>
    <message>
        <source>Measures time by the processor&apos;s work, and not by the clock.</source>
        <translation>時間を実時間ではなく CPU 時間で測ります。</translation>
    </message>
    <message>
        <source>How many threads one search may use.</source>
        <translation>1 つの探索が使えるスレッドの数。</translation>
    </message>
    <message>
        <source>The game is over: %1</source>
        <translation>対局は終わっています: %1</translation>
    </message>
    <message>
        <source>Starts from the end of this saved game.</source>
        <translation>この棋譜の最終局面から始めます。</translation>
    </message>
    <message>
        <source>Prints one JSON object, with the score.</source>
        <translation>評価値を含む JSON オブジェクトを 1 つ出力します。</translation>
    </message>
    <message>
        <source>Prints how the computer would finish the turn.</source>
        <translation>この手番の残りをコンピューターがどう指すかを出力します。</translation>
    </message>
    <message>
        <source>%1 forfeits game %2. %3</source>
        <translation>%1 は第 %2 局で反則負けです。%3</translation>
    </message>
    <message>
        <source>There is no player “%1”. There are ai, greedy, random, program:COMMAND and uci:COMMAND. A comma in a command must be inside double quotes</source>
        <translation>プレイヤー「%1」はありません。ai、greedy、random、program:COMMAND、uci:COMMAND があります。コマンド中のコンマは二重引用符で囲んでください</translation>
    </message>
    <message>
        <source>--sprt takes two Elo differences within ±%1, the lower first, such as 0,20, and not “%2”</source>
        <translation>--sprt には ±%1 以内の Elo 差を 2 つ、0,20 のように小さい順に指定します。「%2」は使えません</translation>
    </message>
    <message>
        <source>Who sits in each seat: ai, greedy, random, program:COMMAND or uci:COMMAND.</source>
        <translation>各席のプレイヤー: ai、greedy、random、program:COMMAND、uci:COMMAND。</translation>
    </message>
    <message>
        <source>Opens with this many random plies, and plays each opening from each seat.</source>
        <translation>この手数だけランダムに指して始め、同じ序盤を各席から対局します。</translation>
    </message>
    <message>
        <source>Stops as soon as it is clear which of two Elo differences fits better.</source>
        <translation>2 つの Elo 差のどちらが当てはまるか分かりしだい止めます。</translation>
    </message>
    <message>
        <source>How late an outside player may be before it forfeits.</source>
        <translation>外部プレイヤーが反則負けになるまでの猶予時間。</translation>
    </message>
    <message>
        <source>--sprt needs two different --players</source>
        <translation>--sprt には、異なる 2 つの --players が必要です</translation>
    </message>
    <message>
        <source>Give -o FILE, the file for the weights</source>
        <translation>重みを書き出すファイルを -o FILE で指定してください</translation>
    </message>
    <message>
        <source>Stopped. %1 has not been changed</source>
        <translation>中断しました。%1 は変更されていません</translation>
    </message>
    <message>
        <source>Writes the weights to this file.</source>
        <translation>重みをこのファイルに書き出します。</translation>
    </message>
    <message>
        <source>How long to learn; a minute, unless --games is given.</source>
        <translation>学習する秒数。--games がなければ既定は 1 分です。</translation>
    </message>
    <message>
        <source>How many games to learn from. This is repeatable.</source>
        <translation>学習する対局数。同じ結果を再現できます。</translation>
    </message>
    <message>
        <source>Goes on from the weights in this file.</source>
        <translation>このファイルの重みから学習を続けます。</translation>
    </message>
    <message>
        <source>Prints one JSON object in place of the report.</source>
        <translation>レポートの代わりに JSON オブジェクトを 1 つ出力します。</translation>
    </message>
    <message>
        <source>Learns a game by playing it, and writes the weights.</source>
        <translation>自己対戦でゲームを学習し、重みを書き出します。</translation>
    </message>
    <message>
        <source>Has ai play with these weights, which learn wrote.</source>
        <translation>learn が書き出したこの重みで ai に対局させます。</translation>
    </message>
    <message>
        <source>Only %1 of the %2 weights apply to these rules. Are they another game&apos;s?</source>
        <translation>%2 個の重みのうち、このルールに当てはまるのは %1 個だけです。別のゲームの重みではありませんか？</translation>
    </message>
</context>
<context>
    <name>LabCharts</name>
    <message>
        <source>% of games</source>
        <translation>対局の割合 (%)</translation>
    </message>
    <message>
        <source>% won by %1</source>
        <translation>%1 の勝率 (%)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>対局数</translation>
    </message>
    <message>
        <source>Plies</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Bought or dropped</source>
        <translation>購入・打ち</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>取った</translation>
    </message>
    <message>
        <source>Is taken</source>
        <translation>取られた</translation>
    </message>
    <message>
        <source>Times in a game</source>
        <translation>1局あたりの回数</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>巡目</translation>
    </message>
</context>
<context>
    <name>karakuri::Message</name>
    <message>
        <source>This is not a whole line from “match --json”</source>
        <translation>「match --json」が出力した完全な行ではありません</translation>
    </message>
    <message>
        <source>This line is in a format that only a newer Karakuri can read</source>
        <translation>この行の形式を読むには、新しい Karakuri が必要です</translation>
    </message>
    <message>
        <source>“%1” is missing or has the wrong kind of value</source>
        <translation>「%1」がないか、値の種類が違います</translation>
    </message>
    <message>
        <source>Every line that can produce a move did so.</source>
        <translation>手を生成できる行は、すべて使われました。</translation>
    </message>
    <message>
        <source>These lines never produced a move. Double-click one to see it in the editor.</source>
        <translation>次の行は一度も手を生成しませんでした。ダブルクリックするとエディターに表示します。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Full strength</source>
        <translation>全力</translation>
    </message>
    <message>
        <source>wins in %1</source>
        <translation>%1 手で勝ち</translation>
    </message>
    <message>
        <source>loses in %1</source>
        <translation>%1 手で負け</translation>
    </message>
    <message>
        <source>probably wins</source>
        <translation>おそらく勝ち</translation>
    </message>
    <message>
        <source>probably loses</source>
        <translation>おそらく負け</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>%1 does better</source>
        <translation>%1 の成績が上がる</translation>
    </message>
    <message>
        <source>%1 does worse</source>
        <translation>%1 の成績が下がる</translation>
    </message>
    <message>
        <source>fewer games are decided</source>
        <translation>決着する対局が減る</translation>
    </message>
    <message>
        <source>more games are decided</source>
        <translation>決着する対局が増える</translation>
    </message>
    <message>
        <source>games are longer</source>
        <translation>対局が長くなる</translation>
    </message>
    <message>
        <source>games are shorter</source>
        <translation>対局が短くなる</translation>
    </message>
    <message>
        <source>Too few games to tell: play at least %1</source>
        <translation>対局数が足りません。%1 局以上必要です</translation>
    </message>
    <message>
        <source>No more than noise</source>
        <translation>誤差の範囲内</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>More than noise: %1</source>
        <translation>有意な差: %1</translation>
    </message>
    <message>
        <source>Unused rules</source>
        <translation>使われなかったルール</translation>
    </message>
    <message>
        <source>These lines never produced a move: %1</source>
        <translation>一度も手を生成しなかった行: %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 の勝ち</translation>
    </message>
    <message>
        <source>Lost, with no winner</source>
        <translation>勝者なしの負け</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>打ち切り</translation>
    </message>
    <message>
        <source>Pieces on the board</source>
        <translation>盤上の駒数</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>対局数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 信頼区間</translation>
    </message>
    <message>
        <source>Games: %1. Plies in a game: %2 on average, from %3 to %4. Legal moves at a ply: %5 on average.</source>
        <translation>対局数: %1。手数: 平均 %2 (%3〜%4)。合法手の数: 平均 %5。</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>駒</translation>
    </message>
    <message>
        <source>Times in a game, on average, for all players together.</source>
        <translation>全プレイヤーを合わせた、1局あたりの平均回数です。</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>駒</translation>
    </message>
    <message>
        <source>Bought or dropped</source>
        <translation>購入・打ち</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>動いた</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>取った</translation>
    </message>
    <message>
        <source>Is taken</source>
        <translation>取られた</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>推移</translation>
    </message>
    <message>
        <source>Averages as a round begins, over the games that lasted so long.</source>
        <translation>その巡目まで続いた対局について、巡目の初めの値を平均したものです。</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>巡目</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Each cell shows %1.</source>
        <translation>各欄は %1 の順です。</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>%1 scores</source>
        <translation>%1 の得点率</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>未決着</translation>
    </message>
    <message>
        <source>Plies</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Against the first</source>
        <translation>先頭との差</translation>
    </message>
    <message>
        <source>Playtest of %1</source>
        <translation>%1 のテストプレイ</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>テストプレイ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A sweep must go up, from a lower value to a higher one</source>
        <translation>範囲は小さい値から大きい値へ指定してください</translation>
    </message>
    <message>
        <source>A sweep can try at most %1 values</source>
        <translation>一度に試せる値は %1 個までです</translation>
    </message>
    <message>
        <source>These rules cannot be played.</source>
        <translation>このルールでは対局できません。</translation>
    </message>
    <message>
        <source>The rules cannot be read again</source>
        <translation>ルールを読み直せません</translation>
    </message>
    <message>
        <source>The first message must have the type “hello” and the version %1</source>
        <translation>最初のメッセージは type が「hello」、version が %1 でなければなりません</translation>
    </message>
    <message>
        <source>This is not a JSON object of the type “move”</source>
        <translation>これは type が「move」の JSON オブジェクトではありません</translation>
    </message>
    <message>
        <source>%1 is not one legal move</source>
        <translation>%1 は 1 つの合法手に決まりません</translation>
    </message>
    <message>
        <source>A FEN can only be read for rules with the board and the turns of chess.</source>
        <translation>FEN を読めるのは、盤と手番がチェスと同じルールだけです。</translation>
    </message>
    <message>
        <source>“%1” is not a FEN of these rules.</source>
        <translation>「%1」はこのルールの FEN ではありません。</translation>
    </message>
    <message>
        <source>“%1” does not fit this engine&apos;s rules: %2</source>
        <translation>「%1」がこのエンジンのルールに合いません: %2</translation>
    </message>
    <message>
        <source>they do not allow %1</source>
        <translation>%1 は許されていません</translation>
    </message>
    <message>
        <source>they also allow %1</source>
        <translation>%1 も許されています</translation>
    </message>
    <message>
        <source>they allow none of its moves</source>
        <translation>どの指し手も許されていません</translation>
    </message>
    <message>
        <source>they hide no such piece</source>
        <translation>そのような駒は隠れません</translation>
    </message>
    <message>
        <source>it leads to another position</source>
        <translation>別の局面になります</translation>
    </message>
    <message>
        <source>It wrote “%1”, which is not a JSON object.</source>
        <translation>JSON オブジェクトではない「%1」を出力しました。</translation>
    </message>
    <message>
        <source>It reported an error: %1</source>
        <translation>エラーを報告しました: %1</translation>
    </message>
    <message>
        <source>It wrote “%1” without being asked.</source>
        <translation>尋ねていないのに「%1」を出力しました。</translation>
    </message>
    <message>
        <source>Its answer “%1” names no move.</source>
        <translation>応答「%1」に指し手がありません。</translation>
    </message>
    <message>
        <source>No program may be started from here.</source>
        <translation>ここからはプログラムを起動できません。</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>%1 を起動できませんでした: %2</translation>
    </message>
    <message>
        <source>It wrote more than %1 MB for one move.</source>
        <translation>1 手のあいだに %1 MB を超える出力をしました。</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>異常終了しました。</translation>
    </message>
    <message>
        <source>It ended, with status %1.</source>
        <translation>終了ステータス %1 で終了しました。</translation>
    </message>
    <message>
        <source>%1 Its last words were: %2</source>
        <translation>%1最後の出力: %2</translation>
    </message>
    <message>
        <source>It did not move within %1 ms.</source>
        <translation>%1 ミリ秒以内に指しませんでした。</translation>
    </message>
    <message>
        <source>It did not answer the greeting within %1 ms. Does it speak this protocol, and flush its output?</source>
        <translation>%1 ミリ秒以内に最初のメッセージに応答しませんでした。このプロトコルに対応し、出力をフラッシュしていますか?</translation>
    </message>
    <message>
        <source>The command has a quotation mark that is never closed.</source>
        <translation>コマンドに、閉じていない引用符があります。</translation>
    </message>
    <message>
        <source>The command is empty.</source>
        <translation>コマンドが空です。</translation>
    </message>
    <message>
        <source>It chose “%1”, which is not a legal move.</source>
        <translation>合法手ではない「%1」を選びました。</translation>
    </message>
    <message>
        <source>UCI cannot keep pieces hidden.</source>
        <translation>UCI では駒を隠せません。</translation>
    </message>
    <message>
        <source>UCI has no way to write a purchase.</source>
        <translation>UCI には購入を書く方法がありません。</translation>
    </message>
    <message>
        <source>UCI is for games of two players, without dice.</source>
        <translation>UCI は、さいころを使わない 2 人用ゲームのためのものです。</translation>
    </message>
    <message>
        <source>UCI needs positions named like e4, and these rules have %1.</source>
        <translation>UCI には e4 のようなマスの名前が必要ですが、このルールには %1 があります。</translation>
    </message>
    <message>
        <source>UCI can start from a position of your own only with the board and pieces of chess.</source>
        <translation>UCI で任意の局面から始められるのは、チェスの盤と駒の場合だけです。</translation>
    </message>
    <message>
        <source>It has no option %1.</source>
        <translation>オプション %1 がありません。</translation>
    </message>
    <message>
        <source>Its option %1 cannot be “%2”. It is declared as: %3</source>
        <translation>オプション %1 は「%2」にできません。宣言: %3</translation>
    </message>
    <message>
        <source>UCI cannot tell %1 from %2.</source>
        <translation>UCI では %1 と %2 を区別できません。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 ～ %2</translation>
    </message>
    <message>
        <source>Undecided so far.</source>
        <translation>まだ判定できません。</translation>
    </message>
    <message>
        <source>Passed: the difference is more than %1 Elo.</source>
        <translation>合格: 差は %1 Elo より大きいです。</translation>
    </message>
    <message>
        <source>Failed: the difference is less than %1 Elo.</source>
        <translation>不合格: 差は %1 Elo より小さいです。</translation>
    </message>
    <message>
        <source>SPRT of %1 against %2 Elo: the log-likelihood ratio is %3, and ±%4 decides. %5</source>
        <translation>%1 Elo 対 %2 Elo の SPRT: 対数尤度比は %3 で、±%4 に達すると判定します。%5</translation>
    </message>
    <message>
        <source>%1 took %2 ms for a turn, on average.</source>
        <translation>%1 は 1 手番に平均 %2 ミリ秒かかりました。</translation>
    </message>
    <message>
        <source>Pairs in which it scored 0, ½, 1, 1½ and 2: %1, %2, %3, %4, %5.</source>
        <translation>得点が 0、½、1、1½、2 だった組の数: %1、%2、%3、%4、%5。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>%1 against %2. Pairs of games with the sides swapped: %3.</source>
        <translation>%1 対 %2。先後を入れ替えた対局の組: %3。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>尺度</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>推定値</translation>
    </message>
    <message>
        <source>Share of the points</source>
        <translation>得点率</translation>
    </message>
    <message>
        <source>Elo difference</source>
        <translation>Elo 差</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Forfeits</source>
        <translation>反則負け</translation>
    </message>
    <message>
        <source>Games lost by forfeit: %1.</source>
        <translation>反則負けの対局数: %1。</translation>
    </message>
    <message>
        <source>These are the first %1.</source>
        <translation>最初の %1 局を示します。</translation>
    </message>
    <message>
        <source>“%1” cannot play. %2</source>
        <translation>「%1」は対局できません。%2</translation>
    </message>
    <message>
        <source>Games played to learn from: %1.</source>
        <translation>学習した対局数: %1。</translation>
    </message>
    <message>
        <source>A puzzle has nothing to learn: the computer solves it by search alone</source>
        <translation>パズルには学習することがありません。コンピューターは探索だけで解きます</translation>
    </message>
    <message>
        <source>There is nothing to learn: the game has no first move</source>
        <translation>学習できません。このゲームには最初の手がありません</translation>
    </message>
    <message>
        <source>Trying the new weights against the old…</source>
        <translation>新しい重みを古い重みと対戦させています…</translation>
    </message>
    <message>
        <source>Learning… Games played: %1</source>
        <translation>学習中… 対局数: %1</translation>
    </message>
    <message>
        <source>The time was too short to try any new weights, so the old ones stay.</source>
        <translation>新しい重みを試す時間がなかったため、古い重みのままです。</translation>
    </message>
    <message>
        <source>The new weights scored %1 in %2 games against the old, and are adopted.</source>
        <translation>新しい重みは古い重みとの %2 局で得点率 %1 となり、採用されました。</translation>
    </message>
    <message>
        <source>The new weights scored only %1 in %2 games, so the old ones stay.</source>
        <translation>新しい重みは %2 局で得点率 %1 にとどまったため、古い重みのままです。</translation>
    </message>
    <message>
        <source>The rules failed in a game that was played for learning. %1</source>
        <translation>学習のための対局中に、ルールがエラーになりました。%1</translation>
    </message>
    <message>
        <source>What each piece is worth</source>
        <translation>駒の価値</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>To %1, in %2</source>
        <translation>%1 にとって（単位: %2）</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::Lab</name>
    <message>
        <source>Playtest Lab: %1</source>
        <translation>テストプレイ ラボ: %1</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Mark unused rules in the editor</source>
        <translation>未使用のルールをエディターに示す</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>中止(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Play the Games</source>
        <translation>対局を開始(&amp;P)</translation>
    </message>
    <message>
        <source>Export the Report</source>
        <translation>レポートのエクスポート</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>ウェブページ (*.html)</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>表計算 (*.csv)</translation>
    </message>
    <message>
        <source>The computer plays without having learnt.</source>
        <translation>コンピューターは未学習のまま対局します。</translation>
    </message>
    <message>
        <source>The computer has learnt from %L1 games.</source>
        <translation>コンピューターは %L1 局から学習済みです。</translation>
    </message>
    <message>
        <source>The computer has learnt from %L1 to %L2 games, depending on the rules.</source>
        <translation>コンピューターは、ルールによって %L1～%L2 局から学習済みです。</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::LabForm</name>
    <message>
        <source>Alternate the seats</source>
        <translation>席を入れ替える</translation>
    </message>
    <message>
        <source>Play these rules</source>
        <translation>このルールで対局</translation>
    </message>
    <message>
        <source>Compare with the saved rules</source>
        <translation>保存済みのルールと比較</translation>
    </message>
    <message>
        <source>Sweep a parameter</source>
        <translation>パラメーターを変えて比較</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>From</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>To</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>刻み</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>対局数</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>探索量</translation>
    </message>
    <message>
        <source>How many moves the computer may try before each action</source>
        <translation>コンピューターが1手ごとに調べる手の数</translation>
    </message>
    <message>
        <source>Ply limit</source>
        <translation>手数の上限</translation>
    </message>
    <message>
        <source>A game that lasts this long is counted as unfinished</source>
        <translation>この手数に達した対局は打ち切りとして数えます</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>乱数の種</translation>
    </message>
    <message>
        <source>The same seed gives the same games</source>
        <translation>種が同じなら同じ対局になります</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>1手読み</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>These rules have not been saved yet.</source>
        <translation>このルールはまだ保存されていません。</translation>
    </message>
    <message>
        <source>Could not open %1: %2</source>
        <translation>%1 を開けませんでした: %2</translation>
    </message>
    <message>
        <source>The rules are as they were saved. Change something first.</source>
        <translation>ルールは保存したときのままです。先にどこかを変更してください。</translation>
    </message>
    <message>
        <source>Saved rules</source>
        <translation>保存済みのルール</translation>
    </message>
    <message>
        <source>Edited rules</source>
        <translation>編集後のルール</translation>
    </message>
    <message>
        <source>These rules declare no parameter to sweep.</source>
        <translation>このルールにはパラメーターがありません。</translation>
    </message>
    <message>
        <source>Learn the rules first</source>
        <translation>先にルールを学習する</translation>
    </message>
    <message>
        <source>The computer practises any rules that it has not yet learnt</source>
        <translation>まだ学習していないルールを、コンピューターが先に練習します</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::LabResults</name>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>カウンター</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>駒</translation>
    </message>
    <message>
        <source>Over Time</source>
        <translation>推移</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>対局一覧</translation>
    </message>
    <message>
        <source>Unused Rules</source>
        <translation>未使用のルール</translation>
    </message>
    <message>
        <source>The computer plays the rules against itself, and the results appear here.</source>
        <translation>コンピューター同士がこのルールで対局し、結果がここに表示されます。</translation>
    </message>
    <message>
        <source>Double-click a game to open it on the board.</source>
        <translation>対局をダブルクリックすると盤に表示します。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Plies</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>席</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
</TS>
