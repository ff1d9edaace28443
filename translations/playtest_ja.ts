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
        <translation>--players には席ごとに 1 つずつ、または全席共通で 1 つの名前を指定してください。このゲームの席数: %1</translation>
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
        <translation>1 局ごとに席を入れ替えます。</translation>
    </message>
    <message>
        <source>Seeds the whole match.</source>
        <translation>対戦全体のシード。</translation>
    </message>
    <message>
        <source>The moves that ai may try for each action.</source>
        <translation>ai が 1 手ごとに調べる手の数。</translation>
    </message>
    <message>
        <source>The time that ai may take for each action.</source>
        <translation>ai が 1 手ごとに使う時間。</translation>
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
        <translation>指定した以前のルールでも対局し、両者を比較します。</translation>
    </message>
    <message>
        <source>Plays and compares several values of a parameter.</source>
        <translation>パラメーターの値を変えながら対局し、比較します。</translation>
    </message>
    <message>
        <source>Prints one JSON object for each game.</source>
        <translation>1 局ごとに JSON オブジェクトを 1 つ出力します。</translation>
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
        <translation>コンピューターの選択に使うシード。</translation>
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
    <message>
        <source>%1: inaccuracies %2, mistakes %3, blunders %4</source>
        <translation>%1: 疑問手 %2、悪手 %3、大悪手 %4</translation>
    </message>
    <message>
        <source>Prints one JSON object for each move.</source>
        <translation>1 手ごとに JSON オブジェクトを 1 つ出力します。</translation>
    </message>
    <message>
        <source>Judges each move of a saved game.</source>
        <translation>棋譜の各手を解析します。</translation>
    </message>
    <message>
        <source>These runs differ in their question, rules, effort or weights, so their games are only compared</source>
        <translation>質問、ルール、探索量、重みのどれかが異なるため、対局は合算せず比較だけ行います</translation>
    </message>
    <message>
        <source>Makes one report from the lines of several runs with --json.</source>
        <translation>--json を付けた複数回の出力を、1 つのレポートにまとめます。</translation>
    </message>
    <message>
        <source>%1 has not been written</source>
        <translation>%1 は書き出していません</translation>
    </message>
    <message>
        <source>Give --compare FILE or --change NAME=VALUE</source>
        <translation>--compare FILE か --change NAME=VALUE を指定してください</translation>
    </message>
    <message>
        <source>--change takes NAME=VALUE, not “%1”</source>
        <translation>--change には「%1」ではなく NAME=VALUE の形で指定してください</translation>
    </message>
    <message>
        <source>There is no aim “%1”. There are fair, decisive, length=FROM..TO, used and used=N</source>
        <translation>目標「%1」はありません。fair、decisive、length=FROM..TO、used、used=N があります</translation>
    </message>
    <message>
        <source>--vary takes NAME=FROM..TO, not “%1”</source>
        <translation>--vary には「%1」ではなく NAME=FROM..TO の形で指定してください</translation>
    </message>
    <message>
        <source>Finds whether a game is fair, whether it ends, and whether skill matters.</source>
        <translation>ゲームが公平か、決着するか、実力が反映されるかを調べます。</translation>
    </message>
    <message>
        <source>Swaps it for this piece in one army, in place of barring its sale.</source>
        <translation>購入を禁じる代わりに、片方の陣営でこの駒と入れ替えます。</translation>
    </message>
    <message>
        <source>Measures what a side loses by going without a piece.</source>
        <translation>ある駒を使えないと、どれだけ不利になるかを測ります。</translation>
    </message>
    <message>
        <source>The rules as they were before the edit.</source>
        <translation>編集前のルール。</translation>
    </message>
    <message>
        <source>Takes this change of a parameter for the edit.</source>
        <translation>編集の代わりに、このパラメーターの変更の影響を調べます。</translation>
    </message>
    <message>
        <source>Plays until it can say what an edit did to a game.</source>
        <translation>編集がゲームに与えた影響が分かるまで対局します。</translation>
    </message>
    <message>
        <source>A parameter that may change, and its range.</source>
        <translation>変更してよいパラメーターと、その範囲。</translation>
    </message>
    <message>
        <source>Any of fair, decisive, length=FROM..TO and used[=N].</source>
        <translation>fair、decisive、length=FROM..TO、used[=N] から選びます。</translation>
    </message>
    <message>
        <source>The effort at which the result is confirmed.</source>
        <translation>結果を追試するときの探索量。</translation>
    </message>
    <message>
        <source>Writes the rules with the new values to this file.</source>
        <translation>新しい値を入れたルールをこのファイルに書き出します。</translation>
    </message>
    <message>
        <source>Searches for values of parameters that meet your aims.</source>
        <translation>目標を満たすパラメーターの値を探します。</translation>
    </message>
    <message>
        <source>After %1 games: %2</source>
        <translation>%1 局の時点: %2</translation>
    </message>
    <message>
        <source>%1 gets no more games: %2</source>
        <translation>%1 の対局はこれ以上行いません: %2</translation>
    </message>
    <message>
        <source>How many games to learn each set of rules from. It may be 0.</source>
        <translation>ルールごとに学習する対局数。0 も指定できます。</translation>
    </message>
    <message>
        <source>Keeps the games and weights in this file, and goes on from those.</source>
        <translation>対局と重みをこのファイルに残し、その続きから再開します。</translation>
    </message>
    <message>
        <source>Prints JSON lines in place of the report. The last is the answer.</source>
        <translation>レポートの代わりに JSON Lines を出力します。最後の行が結論です。</translation>
    </message>
    <message>
        <source>Stopped after %1 games</source>
        <translation>%1 局で中断しました</translation>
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
        <source>%1, and %2</source>
        <translation>%1、かつ %2</translation>
    </message>
    <message>
        <source>More than noise: %1</source>
        <translation>有意な差: %1</translation>
    </message>
    <message>
        <source>Unused rules</source>
        <translation>未使用のルール</translation>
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
        <translation>対局数: %1。手数: 平均 %2（%3～%4）。合法手の数: 平均 %5。</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>駒</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>駒</translation>
    </message>
    <message>
        <source>Bought or dropped</source>
        <translation>買った・打った</translation>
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
        <translation>%1 に当てはまる合法手が 1 つに決まりません</translation>
    </message>
    <message>
        <source>“%1” does not fit this engine&apos;s rules: %2</source>
        <translation>「%1」がこのエンジンのルールに合いません: %2</translation>
    </message>
    <message>
        <source>they do not allow %1</source>
        <translation>%1 は指せません</translation>
    </message>
    <message>
        <source>they also allow %1</source>
        <translation>%1 も指せます</translation>
    </message>
    <message>
        <source>they allow none of its moves</source>
        <translation>どの手も指せません</translation>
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
        <translation>%1 ミリ秒以内に最初のメッセージに応答しませんでした。このプロトコルに対応し、出力をフラッシュしていますか？</translation>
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
        <translation>UCI は、サイコロを使わない 2 人用ゲームのためのものです。</translation>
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
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Undecided so far.</source>
        <translation>まだ判定できません。</translation>
    </message>
    <message>
        <source>Passed: the difference is more than %1 Elo.</source>
        <translation>合格: 差は %1 Elo を上回ります。</translation>
    </message>
    <message>
        <source>Failed: the difference is less than %1 Elo.</source>
        <translation>不合格: 差は %1 Elo を下回ります。</translation>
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
        <translation>指標</translation>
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
        <translation>%1 にとっての価値（単位: %2）</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>初手</translation>
    </message>
    <message>
        <source>Where each side’s first move goes. The stronger the colour, the more often.</source>
        <translation>各プレイヤーの初手の行き先です。色が濃いほど多く指されています。</translation>
    </message>
    <message>
        <source>%1 opens on</source>
        <translation>%1 の初手</translation>
    </message>
    <message>
        <source>A journal must be a plain file</source>
        <translation>ジャーナルには通常のファイルを指定してください</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>Any difference is small</source>
        <translation>差があっても小さい</translation>
    </message>
    <message>
        <source>Too few games to tell</source>
        <translation>対局数が足りず判定できない</translation>
    </message>
    <message>
        <source>Where each piece stands, as a round begins</source>
        <translation>巡目の初めに各駒がいるマス</translation>
    </message>
    <message>
        <source>Comebacks: %1 of wins came after the winner’s chance had fallen to %2%.</source>
        <translation>逆転: 勝ちのうち %1 は、勝者の勝率が %2% まで下がった後のものです。</translation>
    </message>
    <message>
        <source>%1 of a won game is played after it is decided, when the winner’s chance stays above %2%.</source>
        <translation>勝負がついた対局の手数のうち %1 は、大勢が決した後（勝者の勝率が %2% を超えたまま）のものです。</translation>
    </message>
    <message>
        <source>%1 loses</source>
        <translation>%1 の負け</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>対局の長さ</translation>
    </message>
    <message>
        <source>Half of the games are over within %1 plies.</source>
        <translation>対局の半数は %1 手以内に終わります。</translation>
    </message>
    <message>
        <source>The table has times in a game, on average, for all players together.</source>
        <translation>表は、全プレイヤーを合わせた 1 局あたりの平均回数です。</translation>
    </message>
    <message>
        <source>Games with it in use</source>
        <translation>使われた対局</translation>
    </message>
    <message>
        <source>Games in which it is bought, dropped or moved</source>
        <translation>購入されたか、打たれたか、動いた対局</translation>
    </message>
    <message>
        <source>Each set of rules is compared with the first.</source>
        <translation>各ルールを先頭のルールと比較します。</translation>
    </message>
    <message>
        <source>%1 scores %2.</source>
        <translation>%1 の得点率は %2 です。</translation>
    </message>
    <message>
        <source>Every move was random.</source>
        <translation>手はすべてランダムです。</translation>
    </message>
    <message>
        <source>The computer played at an effort of %1, without having learnt.</source>
        <translation>コンピューターは未学習のまま、探索量 %1 で対局しました。</translation>
    </message>
    <message>
        <source>The computer played at an effort of %1, having learnt from %2 games.</source>
        <translation>コンピューターは %2 局から学習し、探索量 %1 で対局しました。</translation>
    </message>
    <message>
        <source>Tested: %1. %2 Games: %3. Ply limit: %4.</source>
        <translation>対象: %1。%2対局数: %3。手数の上限: %4。</translation>
    </message>
    <message>
        <source>%1 Compared with: %2.</source>
        <translation>%1比較対象: %2。</translation>
    </message>
    <message>
        <source>%1 This is a first impression, from before learning.</source>
        <translation>%1これは学習前の暫定結果です。</translation>
    </message>
    <message>
        <source>Is the game fair?</source>
        <translation>このゲームは公平？</translation>
    </message>
    <message>
        <source>Is this piece worth its price?</source>
        <translation>この駒は価格に見合う？</translation>
    </message>
    <message>
        <source>What did my edit do?</source>
        <translation>編集で何が変わった？</translation>
    </message>
    <message>
        <source>Balance it for me</source>
        <translation>おまかせでバランス調整</translation>
    </message>
    <message>
        <source>%1, from a position that was set up</source>
        <translation>%1（編集した局面から）</translation>
    </message>
    <message>
        <source>%1, from the usual start</source>
        <translation>%1（初期配置から）</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>未達成</translation>
    </message>
    <message>
        <source>seems missed</source>
        <translation>おそらく未達成</translation>
    </message>
    <message>
        <source>seems met</source>
        <translation>おそらく達成</translation>
    </message>
    <message>
        <source>met</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>公平</translation>
    </message>
    <message>
        <source>Decisive</source>
        <translation>決着がつく</translation>
    </message>
    <message>
        <source>%1 of games are drawn or unfinished.</source>
        <translation>対局の %1 が引き分けか打ち切りです。</translation>
    </message>
    <message>
        <source>Everything used</source>
        <translation>すべて使われる</translation>
    </message>
    <message>
        <source>%1 of the %2 things are each used in a tenth of the games.</source>
        <translation>%2 種類のうち %1 種類が、それぞれ 1 割以上の対局で使われています。</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 を %2 から %3 に</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Keep your values.</source>
        <translation>いまの値のままにしてください。</translation>
    </message>
    <message>
        <source>Change %1.</source>
        <translation>%1変更してください。</translation>
    </message>
    <message>
        <source>Your own values come first.</source>
        <translation>まず、いまの値で対局します。</translation>
    </message>
    <message>
        <source>Sets of values tried so far: %1. Meanwhile, here is how your own do.</source>
        <translation>これまでに %1 組の値を試しました。以下は、いまの値での結果です。</translation>
    </message>
    <message>
        <source>%1 This is not yet confirmed.</source>
        <translation>%1まだ追試していません。</translation>
    </message>
    <message>
        <source>%1 That is the nearest found, but in new games it misses an aim.</source>
        <translation>%1見つかった中では最も目標に近い値ですが、追試では満たせない目標があります。</translation>
    </message>
    <message>
        <source>%1 In new games, that meets every aim.</source>
        <translation>%1追試でも、すべての目標を満たしています。</translation>
    </message>
    <message>
        <source>%1 In new games that seems to meet every aim, but it would take more to be sure.</source>
        <translation>%1追試でもすべての目標を満たしていそうですが、確かめるには対局数が足りません。</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2。%3</translation>
    </message>
    <message>
        <source>Your values, the finalists, and then the best of them again, with new seeds and at more effort.</source>
        <translation>いまの値、最終候補、そして最良の候補をシードを変えて探索量を増やし追試した結果です。</translation>
    </message>
    <message>
        <source>There are too few games to tell what the edit did.</source>
        <translation>対局数が足りないため、編集の影響は判定できません。</translation>
    </message>
    <message>
        <source>The edit made a difference: %1.</source>
        <translation>編集による差がありました: %1。</translation>
    </message>
    <message>
        <source>Any difference that the edit made is small.</source>
        <translation>編集による差は、あってもわずかです。</translation>
    </message>
    <message>
        <source>%1’s score changed by %2 points in 100 (%3 to %4).</source>
        <translation>%1 の得点率の変化は %2 ポイント（%3～%4）です。</translation>
    </message>
    <message>
        <source>Undecided games changed by %1 in 100 (%2 to %3).</source>
        <translation>未決着の割合の変化は %1 ポイント（%2～%3）です。</translation>
    </message>
    <message>
        <source>The length changed by %1% (%2 to %3).</source>
        <translation>手数の変化は %1%（%2～%3）です。</translation>
    </message>
    <message>
        <source>No game has met the edit: each has the same choices and result under both rules. Any change below may be only in the computer’s play.</source>
        <translation>編集の影響を受けた対局はありません。どの対局も、両方のルールで選べる手と結果が同じです。以下の変化は、コンピューターの指し方の違いだけかもしれません。</translation>
    </message>
    <message>
        <source>It is too soon to say whether the game is fair: %1 scores %2.</source>
        <translation>公平かどうかはまだ判定できません。%1 の得点率は %2 です。</translation>
    </message>
    <message>
        <source>This is a puzzle, and %1 solves it in %2 of the games.</source>
        <translation>これはパズルで、%1 が解けた割合は %2 です。</translation>
    </message>
    <message>
        <source>The game is fair: %1 scores %2.</source>
        <translation>このゲームは公平です。%1 の得点率は %2 です。</translation>
    </message>
    <message>
        <source>The game favours %1, who scores %2.</source>
        <translation>このゲームは %1 が有利で、得点率は %2 です。</translation>
    </message>
    <message>
        <source>The game is against %1, who scores %2.</source>
        <translation>このゲームは %1 が不利で、得点率は %2 です。</translation>
    </message>
    <message>
        <source>An even share is %1.</source>
        <translation>互角なら %1 です。</translation>
    </message>
    <message>
        <source>It ends: only %1 of games are drawn or unfinished.</source>
        <translation>決着はつきます。引き分けと打ち切りは %1 だけです。</translation>
    </message>
    <message>
        <source>It often has no winner: %1 of games are drawn or unfinished.</source>
        <translation>決着がつかないことが多く、対局の %1 が引き分けか打ち切りです。</translation>
    </message>
    <message>
        <source>Ladder of efforts</source>
        <translation>探索量別の対戦</translation>
    </message>
    <message>
        <source>The computer against itself at a quarter of the effort, and at last against random moves.</source>
        <translation>コンピューターを、探索量が 4 分の 1 の自分自身と順に対戦させ、最後にランダムな手と対戦させます。</translation>
    </message>
    <message>
        <source>Efforts</source>
        <translation>探索量</translation>
    </message>
    <message>
        <source>The stronger scores</source>
        <translation>強い側の得点率</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>%1 against random moves</source>
        <translation>%1 対 ランダム</translation>
    </message>
    <message>
        <source>It is not yet clear whether skill matters: four times the effort scores %1.</source>
        <translation>実力が反映されるかはまだ分かりません。探索量が 4 倍の側の得点率は %1 です。</translation>
    </message>
    <message>
        <source>Skill matters: four times the effort scores %1.</source>
        <translation>実力が反映されます。探索量が 4 倍の側の得点率は %1 です。</translation>
    </message>
    <message>
        <source>Skill matters among weak players. At the top of the ladder, four times the effort scores %1.</source>
        <translation>弱いプレイヤー同士では実力が反映されます。最も強い組み合わせでは、探索量が 4 倍の側の得点率は %1 です。</translation>
    </message>
    <message>
        <source>Skill hardly matters: four times the effort scores %1.</source>
        <translation>実力はほとんど反映されません。探索量が 4 倍の側の得点率は %1 です。</translation>
    </message>
    <message>
        <source>The computer repeats itself: only %1 of the %2 games differ. Other lines of play may go otherwise.</source>
        <translation>コンピューターが同じ手順を繰り返していて、%2 局のうち異なる対局は %1 通りだけです。ほかの手順では結果が変わるかもしれません。</translation>
    </message>
    <message>
        <source>These values cannot be written for you: one is declared in an included file, or shares its number with another.</source>
        <translation>この値は自動では書き込めません。インクルードファイルで宣言されているか、ほかと数を共有しているパラメーターがあります。</translation>
    </message>
    <message>
        <source>A puzzle has no other side to measure the loss against</source>
        <translation>パズルには相手がいないため、どれだけ不利になるかを測れません</translation>
    </message>
    <message>
        <source>%1 has no price. Name a piece to swap it for</source>
        <translation>%1 には価格がありません。入れ替える駒を指定してください</translation>
    </message>
    <message>
        <source>There is no piece “%1”. There are: %2</source>
        <translation>駒「%1」はありません。指定できるのは %2 です</translation>
    </message>
    <message>
        <source>A piece must be swapped for another kind</source>
        <translation>別の種類の駒と入れ替えてください</translation>
    </message>
    <message>
        <source>No side starts with a %1 to swap</source>
        <translation>初期配置に、入れ替える %1 がありません</translation>
    </message>
    <message>
        <source>These rules declare no parameter to vary</source>
        <translation>このルールには変更できるパラメーターがありません</translation>
    </message>
    <message>
        <source>Choose at least one parameter to vary</source>
        <translation>変更するパラメーターを 1 つ以上選んでください</translation>
    </message>
    <message>
        <source>There is no parameter “%1”. There are: %2</source>
        <translation>パラメーター「%1」はありません。指定できるのは %2 です</translation>
    </message>
    <message>
        <source>The range of %1 must go from a lower value to a higher</source>
        <translation>%1 の範囲は小さい値から大きい値へ指定してください</translation>
    </message>
    <message>
        <source>%1 has two ranges</source>
        <translation>%1 の範囲が 2 つ指定されています</translation>
    </message>
    <message>
        <source>Choose at least one aim</source>
        <translation>目標を 1 つ以上選んでください</translation>
    </message>
    <message>
        <source>The length must go from a lower number of plies to a higher</source>
        <translation>手数の範囲は小さい値から大きい値へ指定してください</translation>
    </message>
    <message>
        <source>A puzzle has only one side, so it cannot be made fair</source>
        <translation>パズルには相手がいないため、公平さは調整できません</translation>
    </message>
    <message>
        <source>It is too soon to say whether %1 or %2 is better.</source>
        <translation>%1 と %2 のどちらが強いかは、まだ判定できません。</translation>
    </message>
    <message>
        <source>It is too soon to say whether %1 is worth its price.</source>
        <translation>%1 が価格に見合うかは、まだ判定できません。</translation>
    </message>
    <message>
        <source>%1 is worth more than %2.</source>
        <translation>%1 は %2 より価値が高い駒です。</translation>
    </message>
    <message>
        <source>%1 is worth more than its price.</source>
        <translation>%1 には価格以上の価値があります。</translation>
    </message>
    <message>
        <source>%1 is worth less than %2.</source>
        <translation>%1 は %2 より価値が低い駒です。</translation>
    </message>
    <message>
        <source>%1 is not worth its price, though the computer buys it.</source>
        <translation>コンピューターは %1 を買いますが、価格には見合いません。</translation>
    </message>
    <message>
        <source>%1 and %2 are worth about the same.</source>
        <translation>%1 と %2 の価値はほぼ同じです。</translation>
    </message>
    <message>
        <source>%1 is no bargain: a side does about as well without it.</source>
        <translation>%1 は割安ではありません。なくても成績はほぼ同じです。</translation>
    </message>
    <message>
        <source>The swap changes a side’s score by %1 points in 100 (%2 to %3).</source>
        <translation>入れ替えによる得点率の変化は %1 ポイント（%2～%3）です。</translation>
    </message>
    <message>
        <source>Going without it changes a side’s score by %1 points in 100 (%2 to %3).</source>
        <translation>使えないときの得点率の変化は %1 ポイント（%2～%3）です。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>It costs %1, and is bought in %2 of games.</source>
        <translation>価格は %1 で、対局の %2 で購入されています。</translation>
    </message>
    <message>
        <source>The computer values them at %1 and %2.</source>
        <translation>コンピューターの見積もる価値は、それぞれ %1 と %2 です。</translation>
    </message>
    <message>
        <source>The computer values it at %1.</source>
        <translation>コンピューターの見積もる価値は %1 です。</translation>
    </message>
    <message>
        <source>With and without it</source>
        <translation>ある場合とない場合</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点率</translation>
    </message>
    <message>
        <source>%1, as usual</source>
        <translation>%1（通常）</translation>
    </message>
    <message>
        <source>%1, without %2</source>
        <translation>%1（%2 なし）</translation>
    </message>
    <message>
        <source>Inaccuracy. %1 was better, with %2%.</source>
        <translation>疑問手です。%1 なら勝率 %2% でした。</translation>
    </message>
    <message>
        <source>Mistake. %1 was better, with %2%.</source>
        <translation>悪手です。%1 なら勝率 %2% でした。</translation>
    </message>
    <message>
        <source>Blunder. %1 was better, with %2%.</source>
        <translation>大悪手です。%1 なら勝率 %2% でした。</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::BalanceFields</name>
    <message>
        <source>Tick what may change. Click a limit to edit it.</source>
        <translation>変更してよいものにチェックを付けます。範囲はクリックで編集できます。</translation>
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
        <source>These rules declare no parameter.</source>
        <translation>このルールにはパラメーターがありません。</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Fair: within 5 points of even</source>
        <translation>公平: 互角から 5 ポイント以内</translation>
    </message>
    <message>
        <source>Decisive: under 10% undecided</source>
        <translation>決着がつく: 未決着が 10% 未満</translation>
    </message>
    <message>
        <source>Everything is used</source>
        <translation>すべて使われる</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>種類数の下限</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>A typical length, in plies</source>
        <translation>標準的な手数</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::ChanceGraph</name>
    <message>
        <source>The winning chance after each move</source>
        <translation>各手の後の勝率</translation>
    </message>
    <message>
        <source>Click to go to a move</source>
        <translation>クリックでその手へ移動</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::CommentEditor</name>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Comments are hidden while the game keeps secrets.</source>
        <translation>秘密のある対局の間、コメントは表示されません。</translation>
    </message>
    <message>
        <source>Comment on the game</source>
        <translation>対局へのコメント</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>この手へのコメント</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::EffectFields</name>
    <message>
        <source>Plays the old rules and the new in turn, until it can tell.</source>
        <translation>差が分かるまで、新旧のルールで交互に対局します。</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>I last saved</source>
        <translation>最後に保存したとき</translation>
    </message>
    <message>
        <source>I opened the file</source>
        <translation>ファイルを開いたとき</translation>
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
        <source>The rules have not changed since then. Edit them first.</source>
        <translation>ルールはそのときから変わっていません。先に編集してください。</translation>
    </message>
    <message>
        <source>Old rules</source>
        <translation>編集前のルール</translation>
    </message>
    <message>
        <source>Edited rules</source>
        <translation>編集後のルール</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::Lab</name>
    <message>
        <source>Playtest Lab: %1</source>
        <translation>テストプレイ・ラボ: %1</translation>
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
        <source>&amp;Play the Games</source>
        <translation>対局を開始(&amp;P)</translation>
    </message>
    <message>
        <source>Export the Report</source>
        <translation>レポートのエクスポート</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Web ページ (*.html)</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>表計算 (*.csv)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進み具合</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>続行(&amp;G)</translation>
    </message>
    <message>
        <source>These results are out of date: the rules, the variant or the starting position have changed since.</source>
        <translation>この結果は古くなっています。その後、ルール、バリアント、開始局面のどれかが変わりました。</translation>
    </message>
    <message>
        <source>The lab can write these values into your rules. Undo takes them back.</source>
        <translation>この値をルールに書き込めます。「元に戻す」で取り消せます。</translation>
    </message>
    <message>
        <source>Apply the Values</source>
        <translation>値を適用</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::LabForm</name>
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
        <translation>コンピューターが 1 手ごとに調べる手の数</translation>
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
        <translation>シード</translation>
    </message>
    <message>
        <source>The same seed gives the same games</source>
        <translation>シードが同じなら同じ対局になります</translation>
    </message>
    <message>
        <source>Learn the rules first</source>
        <translation>先にルールを学習する</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>At most so many for each set of rules. You can stop at any time</source>
        <translation>ルールごとの対局数の上限です。いつでも停止できます</translation>
    </message>
    <message>
        <source>The computer practises any rules that it has not yet learnt. Otherwise it plays with what it knows</source>
        <translation>まだ学習していないルールを、コンピューターが先に練習します。オフなら、いまの知識のまま対局します</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::LabResults</name>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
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
    <message>
        <source>Answer</source>
        <translation>結論</translation>
    </message>
    <message>
        <source>Heat Maps</source>
        <translation>ヒートマップ</translation>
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
        <source>There are none.</source>
        <translation>ありません。</translation>
    </message>
    <message>
        <source>The first games are on their way…</source>
        <translation>最初の対局を進めています…</translation>
    </message>
    <message>
        <source>Choose a question, and the computer plays your game to answer it.</source>
        <translation>質問を選ぶと、コンピューターがこのゲームを対局して答えます。</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::MatchFields</name>
    <message>
        <source>Alternate the seats</source>
        <translation>席を入れ替える</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>1 手読み</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>対局者</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>棋戦</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::QuestionFields</name>
    <message>
        <source>And does it end, and does skill matter?</source>
        <translation>決着するか、実力が反映されるかも調べます。</translation>
    </message>
    <message>
        <source>Play a match</source>
        <translation>対戦させる</translation>
    </message>
    <message>
        <source>Between players of your choice.</source>
        <translation>好きなプレイヤー同士で対局します。</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::ReviewBar</name>
    <message>
        <source>Review &amp;Game</source>
        <translation>棋譜解析(&amp;G)</translation>
    </message>
    <message>
        <source>Live Anal&amp;ysis</source>
        <translation>検討(&amp;Y)</translation>
    </message>
    <message>
        <source>Comment on This Move</source>
        <translation>この手にコメント</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>対局者…</translation>
    </message>
    <message>
        <source>Has the computer judge each move</source>
        <translation>コンピューターに各手を解析させます</translation>
    </message>
    <message>
        <source>How long to think about each move</source>
        <translation>1 手あたりの読みの量</translation>
    </message>
    <message>
        <source>Quick look</source>
        <translation>簡易</translation>
    </message>
    <message>
        <source>Close look</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Deep look</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>To the previous marked move</source>
        <translation>印の付いた前の手へ</translation>
    </message>
    <message>
        <source>To the next marked move</source>
        <translation>印の付いた次の手へ</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>棋譜解析を閉じる</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Best line</source>
        <translation>読み筋</translation>
    </message>
    <message>
        <source>No lines for this position.</source>
        <translation>この局面の読み筋はありません。</translation>
    </message>
    <message>
        <source>The best lines. Double-click one to play its first move</source>
        <translation>有力な読み筋です。ダブルクリックすると、その最初の手を指します</translation>
    </message>
    <message>
        <source>Judge the Moves</source>
        <translation>解析を開始</translation>
    </message>
    <message>
        <source>Stop Judging</source>
        <translation>解析を停止</translation>
    </message>
    <message>
        <source>Stop (%1 to go)</source>
        <translation>停止（残り %1）</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考慮中…</translation>
    </message>
    <message>
        <source>The winning chance after each move is drawn here.</source>
        <translation>各手の後の勝率がここに描かれます。</translation>
    </message>
    <message>
        <source>Score %1 at depth %2: %3</source>
        <translation>評価値 %1（深さ %2）: %3</translation>
    </message>
    <message>
        <source>%1 leaves %2 a chance of %3.</source>
        <translation>%1 の後、%2 の勝率は %3 です。</translation>
    </message>
    <message>
        <source>While the game keeps secrets, only your own moves are judged.</source>
        <translation>秘密のある対局の間は、自分の手だけを解析します。</translation>
    </message>
    <message>
        <source>The game was drawn here.</source>
        <translation>ここで引き分けになりました。</translation>
    </message>
    <message>
        <source>%1 won the game here.</source>
        <translation>ここで %1 が勝ちました。</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::SweepFields</name>
    <message>
        <source>Sweep a parameter</source>
        <translation>パラメーターをスイープ</translation>
    </message>
    <message>
        <source>Plays and compares several of its values.</source>
        <translation>値をいくつか変えて対局し、比較します。</translation>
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
        <source>These rules declare no parameter to sweep.</source>
        <translation>このルールにはパラメーターがありません。</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::WorthFields</name>
    <message>
        <source>Each side in turn goes without it, and the lab measures the loss.</source>
        <translation>各プレイヤーが交代でその駒なしで対局し、どれだけ不利になるかを測ります。</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>駒</translation>
    </message>
    <message>
        <source>Instead</source>
        <translation>代わりの駒</translation>
    </message>
    <message>
        <source>Nothing: not for sale</source>
        <translation>なし（購入禁止）</translation>
    </message>
</context>
</TS>
