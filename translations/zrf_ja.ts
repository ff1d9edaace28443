<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Cli</name>
    <message>
        <source>This command takes ZRF rules</source>
        <translation>このコマンドには ZRF のルールを指定してください</translation>
    </message>
    <message>
        <source>These rules cannot be played without their plug-in</source>
        <translation>このルールはプラグインがないと対局できません</translation>
    </message>
    <message>
        <source>perft needs a --depth from 0 to %1</source>
        <translation>perft には 0 から %1 までの --depth が必要です</translation>
    </message>
    <message>
        <source>How many plies deep to count.</source>
        <translation>何手先まで数えるか。</translation>
    </message>
    <message>
        <source>Starts from the end of this saved game.</source>
        <translation>この棋譜の最終局面から始めます。</translation>
    </message>
    <message>
        <source>Lists the count below each first move.</source>
        <translation>初手ごとの数も表示します。</translation>
    </message>
    <message>
        <source>Counts the leaves of a game&apos;s move tree.</source>
        <translation>ゲーム木の末端の数を数えます。</translation>
    </message>
    <message>
        <source>%1 is to move</source>
        <translation>%1 の手番です</translation>
    </message>
    <message>
        <source>Moves played: %1. %2</source>
        <translation>指した手数: %1。%2</translation>
    </message>
    <message>
        <source>Prints one JSON object for each position.</source>
        <translation>局面ごとに JSON オブジェクトを 1 つ出力します。</translation>
    </message>
    <message>
        <source>Writes the last position to this file.</source>
        <translation>最終局面をこのファイルに書き出します。</translation>
    </message>
    <message>
        <source>Plays a saved game and fails at the first illegal move.</source>
        <translation>棋譜を再生し、最初の反則手で失敗します。</translation>
    </message>
    <message>
        <source>%1 holds %2 games, and the first is used. --game N chooses another</source>
        <translation>%1 には %2 局あり、最初の対局を使います。--game N でほかの対局を選べます</translation>
    </message>
    <message>
        <source>Which of the games in a PGN file to take, from 1.</source>
        <translation>PGN ファイルの何局目を使うか（先頭が 1）。</translation>
    </message>
    <message>
        <source>Writes the game to a .moves, .zsg or .pgn file.</source>
        <translation>棋譜を .moves、.zsg、.pgn のファイルに書き出します。</translation>
    </message>
</context>
<context>
    <name>karakuri::Message</name>
    <message>
        <source>In this call of %1</source>
        <translation>この %1 の呼び出しの中です</translation>
    </message>
    <message>
        <source>%1 belongs in code that offers moves</source>
        <translation>%1 は手を生成するコードの中で使います</translation>
    </message>
    <message>
        <source>%1 cannot be used in covers, which changes nothing</source>
        <translation>covers は何も変更しないので、%1 は使えません</translation>
    </message>
    <message>
        <source>%1 belongs in resolve, turn-start or turn-end</source>
        <translation>%1 は resolve、turn-start、turn-end の中で使います</translation>
    </message>
    <message>
        <source>%1 belongs in resolve</source>
        <translation>%1 は resolve の中で使います</translation>
    </message>
    <message>
        <source>%1 belongs in covers</source>
        <translation>%1 は covers の中で使います</translation>
    </message>
    <message>
        <source>else belongs inside the parentheses of an if</source>
        <translation>else は if の括弧の内側に書きます</translation>
    </message>
    <message>
        <source>%1 is a test, so it needs verify, if or while</source>
        <translation>%1 は判定なので、verify、if、while のいずれかが必要です</translation>
    </message>
    <message>
        <source>%1 is no statement, direction, position or macro</source>
        <translation>%1 は文、方向、マス、マクロのどれでもありません</translation>
    </message>
    <message>
        <source>The flag %1 is read before this block sets it. It starts as false here, but Zillions may keep its value from another block</source>
        <translation>フラグ %1 は、このブロックで設定する前に読まれています。ここでは false で始まりますが、Zillions では別のブロックの値が残ることがあります</translation>
    </message>
    <message>
        <source>The rules expand to more than %1 statements</source>
        <translation>ルールを展開すると %1 文を超えます</translation>
    </message>
    <message>
        <source>A grid has one list of dimensions. Make another grid for this one</source>
        <translation>グリッドに書ける dimensions は 1 つだけです。これには別のグリッドを作ってください</translation>
    </message>
    <message>
        <source>Labels such as &quot;a/b/c&quot; belong here</source>
        <translation>ここには &quot;a/b/c&quot; のようなラベルが必要です</translation>
    </message>
    <message>
        <source>A dimension cannot have %1 labels</source>
        <translation>次元のラベルを %1 個にはできません</translation>
    </message>
    <message>
        <source>This grid has more than %1 positions</source>
        <translation>このグリッドのマスは %1 個を超えています</translation>
    </message>
    <message>
        <source>This zone has no name</source>
        <translation>このゾーンには名前がありません</translation>
    </message>
    <message>
        <source>This file has no (game …)</source>
        <translation>このファイルには (game …) がありません</translation>
    </message>
    <message>
        <source>There is no variant %1</source>
        <translation>バリアント %1 はありません</translation>
    </message>
    <message>
        <source>Text outside parentheses is skipped</source>
        <translation>括弧の外の文字は読み飛ばします</translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation>コメントにする</translation>
    </message>
    <message>
        <source>Only version %1 of the extensions is known</source>
        <translation>対応している拡張はバージョン %1 だけです</translation>
    </message>
    <message>
        <source>This is no game, variant or define, so it is skipped</source>
        <translation>game、variant、define のどれでもないので読み飛ばします</translation>
    </message>
    <message>
        <source>The file is too large to check whole. The variants from %1 on are left out</source>
        <translation>ファイルが大きすぎて全体を検査できません。%1 以降のバリアントは省きました</translation>
    </message>
    <message>
        <source>In the variant %1: %2</source>
        <translation>バリアント %1: %2</translation>
    </message>
    <message>
        <source>Line %1 of the position: %2</source>
        <translation>局面の %1 行目: %2</translation>
    </message>
    <message>
        <source>There is no player %1</source>
        <translation>プレイヤー %1 はいません</translation>
    </message>
    <message>
        <source>There is no piece %1</source>
        <translation>駒 %1 はありません</translation>
    </message>
    <message>
        <source>There is no position %1</source>
        <translation>マス %1 はありません</translation>
    </message>
    <message>
        <source>There is no direction %1</source>
        <translation>方向 %1 はありません</translation>
    </message>
    <message>
        <source>There is no zone %1</source>
        <translation>ゾーン %1 はありません</translation>
    </message>
    <message>
        <source>No piece has an attribute %1</source>
        <translation>属性 %1 を持つ駒はありません</translation>
    </message>
    <message>
        <source>There is no move type %1</source>
        <translation>手の種類 %1 はありません</translation>
    </message>
    <message>
        <source>There is no flag %1</source>
        <translation>フラグ %1 はありません</translation>
    </message>
    <message>
        <source>There is no position flag %1</source>
        <translation>マスのフラグ %1 はありません</translation>
    </message>
    <message>
        <source>There is no layer %1</source>
        <translation>レイヤー %1 はありません</translation>
    </message>
    <message>
        <source>There is no parameter %1</source>
        <translation>パラメーター %1 はありません</translation>
    </message>
    <message>
        <source>There is no counter %1</source>
        <translation>カウンター %1 はありません</translation>
    </message>
    <message>
        <source>There is no variable %1</source>
        <translation>変数 %1 はありません</translation>
    </message>
    <message>
        <source>There is no property %1</source>
        <translation>プロパティ %1 はありません</translation>
    </message>
    <message>
        <source>There is no dimension %1</source>
        <translation>次元 %1 はありません</translation>
    </message>
    <message>
        <source>There is no region %1</source>
        <translation>領域 %1 はありません</translation>
    </message>
    <message>
        <source>The shop has no %1</source>
        <translation>ショップに %1 はありません</translation>
    </message>
    <message>
        <source>%1 is not plain ZRF. It needs (extensions 1) at the top of the file</source>
        <translation>%1 は標準の ZRF にはありません。ファイルの先頭に (extensions 1) が必要です</translation>
    </message>
    <message>
        <source>A macro is called in parentheses: %1</source>
        <translation>マクロは括弧で囲んで呼び出します: %1</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>%1 に変更</translation>
    </message>
    <message>
        <source>%1 is one too many: a game can have %2 names of this kind</source>
        <translation>%1 で上限を超えます。この種類の名前は 1 つのゲームに %2 個までです</translation>
    </message>
    <message>
        <source>%1 already means something else</source>
        <translation>%1 はすでに別の意味で使われています</translation>
    </message>
    <message>
        <source>No piece has moves of the type %1</source>
        <translation>種類 %1 の手を持つ駒はありません</translation>
    </message>
    <message>
        <source>A whole number belongs here</source>
        <translation>ここには整数が必要です</translation>
    </message>
    <message>
        <source>Only numbers and parameters can be used here</source>
        <translation>ここで使えるのは数とパラメーターだけです</translation>
    </message>
    <message>
        <source>This is no clause, so it is skipped</source>
        <translation>節ではないので読み飛ばします</translation>
    </message>
    <message>
        <source>%1 means nothing here, so it is skipped</source>
        <translation>%1 はここでは意味がないので読み飛ばします</translation>
    </message>
    <message>
        <source>%1 is too large a number</source>
        <translation>%1 は大きすぎる数です</translation>
    </message>
    <message>
        <source>A direction or a position belongs here</source>
        <translation>ここには方向かマスが必要です</translation>
    </message>
    <message>
        <source>There is no direction or position %1</source>
        <translation>%1 という方向やマスはありません</translation>
    </message>
    <message>
        <source>A condition belongs here</source>
        <translation>ここには条件が必要です</translation>
    </message>
    <message>
        <source>%1 is no condition or number</source>
        <translation>%1 は条件でも数でもありません</translation>
    </message>
    <message>
        <source>%1 is no condition or attribute</source>
        <translation>%1 は条件でも属性でもありません</translation>
    </message>
    <message>
        <source>%1 is declared twice</source>
        <translation>%1 が 2 回宣言されています</translation>
    </message>
    <message>
        <source>%1 is set to %2, which is not a whole number, true or false</source>
        <translation>%1 に設定された %2 は、整数、true、false のどれでもありません</translation>
    </message>
    <message>
        <source>This game has no (%1 …)</source>
        <translation>このゲームには (%1 …) がありません</translation>
    </message>
    <message>
        <source>There are more than %1 turns</source>
        <translation>手番が %1 個を超えています</translation>
    </message>
    <message>
        <source>No turn follows repeat</source>
        <translation>repeat の後に手番がありません</translation>
    </message>
    <message>
        <source>A pool cannot hold this many pieces</source>
        <translation>持ち駒をこの数にはできません</translation>
    </message>
    <message>
        <source>This game needs the Windows plug-in %1, which is never loaded. Its board can be shown, but not played</source>
        <translation>このゲームには Windows のプラグイン %1 が必要ですが、プラグインは読み込みません。盤は表示できますが、遊べません</translation>
    </message>
    <message>
        <source>A goal belongs here</source>
        <translation>ここには終了条件が必要です</translation>
    </message>
    <message>
        <source>A piece belongs here, perhaps inside opponent, any-owner or not</source>
        <translation>ここには駒が必要です（opponent、any-owner、not で囲むこともできます）</translation>
    </message>
    <message>
        <source>An attribute is true or false. Anything else but 0 is read as true</source>
        <translation>属性は true か false です。それ以外は、0 を除いて true として読みます</translation>
    </message>
    <message>
        <source>true or false belongs here</source>
        <translation>ここには true か false が必要です</translation>
    </message>
    <message>
        <source>This replaces an earlier piece named %1</source>
        <translation>先に定義された駒 %1 を置き換えます</translation>
    </message>
    <message>
        <source>This %1 has no name</source>
        <translation>この %1 には名前がありません</translation>
    </message>
    <message>
        <source>%1 is in the shop already</source>
        <translation>%1 はすでにショップにあります</translation>
    </message>
    <message>
        <source>A price needs the game to name its currency</source>
        <translation>price を使うには、ゲームに currency の指定が必要です</translation>
    </message>
    <message>
        <source>A block of statements, in its own parentheses, belongs here</source>
        <translation>ここには括弧で囲んだ文のブロックが必要です</translation>
    </message>
    <message>
        <source>go takes from, to, mark, last-from or last-to</source>
        <translation>go には from、to、mark、last-from、last-to のいずれかを指定します</translation>
    </message>
    <message>
        <source>A counter belongs here</source>
        <translation>ここにはカウンターが必要です</translation>
    </message>
    <message>
        <source>add-strike belongs in moves</source>
        <translation>add-strike は moves の中で使います</translation>
    </message>
    <message>
        <source>%1 belongs to another layer</source>
        <translation>%1 は別のレイヤーの駒です</translation>
    </message>
    <message>
        <source>A notation cannot hold a line end or a ;</source>
        <translation>手の表記に改行や ; は使えません</translation>
    </message>
    <message>
        <source>Only moves change a game. Use the position editor to set up another</source>
        <translation>対局を進められるのは指し手だけです。別の局面を作るには「局面を編集」を使ってください</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>a flag</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>where this position flag is set</source>
        <translation>このフラグが立っているマス</translation>
    </message>
    <message>
        <source>an attribute of the piece under the cursor</source>
        <translation>カーソル位置の駒の属性</translation>
    </message>
    <message>
        <source>what the move holds so far</source>
        <translation>ここまでの手の内容</translation>
    </message>
    <message>
        <source>Give one ZRF condition, or a comparison such as piece = Knight</source>
        <translation>ZRF の条件を 1 つ、または piece = Knight のような比較を指定してください</translation>
    </message>
    <message>
        <source>%1 must be empty, but the %3 is there</source>
        <translation>%1 は空いていなければなりませんが、%3 があります</translation>
    </message>
    <message>
        <source>%1 must hold a piece, but it is empty</source>
        <translation>%1 には駒が必要ですが、空いています</translation>
    </message>
    <message>
        <source>%1 must hold one of the mover&apos;s pieces</source>
        <translation>%1 には手番側の駒が必要です</translation>
    </message>
    <message>
        <source>The mover&apos;s own %3 is on %1</source>
        <translation>%1 には手番側の %3 があります</translation>
    </message>
    <message>
        <source>%1 must hold an enemy piece</source>
        <translation>%1 には敵の駒が必要です</translation>
    </message>
    <message>
        <source>The enemy&apos;s %3 is on %1</source>
        <translation>%1 には敵の %3 があります</translation>
    </message>
    <message>
        <source>%1 must hold a neutral piece</source>
        <translation>%1 には中立の駒が必要です</translation>
    </message>
    <message>
        <source>The neutral %3 is on %1</source>
        <translation>%1 には中立の %3 があります</translation>
    </message>
    <message>
        <source>%1 is not on the board</source>
        <translation>%1 は盤上にありません</translation>
    </message>
    <message>
        <source>The board must end before %1</source>
        <translation>盤は %1 の手前で終わっていなければなりません</translation>
    </message>
    <message>
        <source>%1 must hold a piece of the type %2</source>
        <translation>%1 には %2 が必要です</translation>
    </message>
    <message>
        <source>%1 must not hold a piece of the type %2</source>
        <translation>%1 に %2 があってはいけません</translation>
    </message>
    <message>
        <source>%1 is outside the zone %2</source>
        <translation>%1 はゾーン %2 の外です</translation>
    </message>
    <message>
        <source>%1 is inside the zone %2</source>
        <translation>%1 はゾーン %2 の中です</translation>
    </message>
    <message>
        <source>%1 is outside the region %2</source>
        <translation>%1 は領域 %2 の外です</translation>
    </message>
    <message>
        <source>%1 is inside the region %2</source>
        <translation>%1 は領域 %2 の中です</translation>
    </message>
    <message>
        <source>%1 must hold a piece with the attribute %2</source>
        <translation>%1 には属性 %2 を持つ駒が必要です</translation>
    </message>
    <message>
        <source>The %3 on %1 has the attribute %2</source>
        <translation>%1 の %3 は属性 %2 を持っています</translation>
    </message>
    <message>
        <source>The last move must have begun on %1</source>
        <translation>直前の手が %1 から動いた手でなければなりません</translation>
    </message>
    <message>
        <source>The last move began on %1</source>
        <translation>直前の手は %1 から動いた手です</translation>
    </message>
    <message>
        <source>The last move must have ended on %1</source>
        <translation>直前の手が %1 へ動いた手でなければなりません</translation>
    </message>
    <message>
        <source>The last move ended on %1</source>
        <translation>直前の手は %1 へ動いた手です</translation>
    </message>
    <message>
        <source>%1 must be under attack</source>
        <translation>%1 に敵の利きがなければなりません</translation>
    </message>
    <message>
        <source>%1 is under attack</source>
        <translation>%1 には敵の利きがあります</translation>
    </message>
    <message>
        <source>%1 is not defended</source>
        <translation>%1 には味方の利きがありません</translation>
    </message>
    <message>
        <source>%1 is defended</source>
        <translation>%1 には味方の利きがあります</translation>
    </message>
    <message>
        <source>%1 must be next to an enemy piece</source>
        <translation>%1 は敵の駒に隣接していなければなりません</translation>
    </message>
    <message>
        <source>%1 is next to an enemy piece</source>
        <translation>%1 は敵の駒に隣接しています</translation>
    </message>
    <message>
        <source>The rule looks past the edge of the board from %1</source>
        <translation>ルールが %1 から盤の外を調べています</translation>
    </message>
    <message>
        <source>On %1, the test %2 must hold</source>
        <translation>%1 で判定 %2 が成り立たなければなりません</translation>
    </message>
    <message>
        <source>On %1, the test %2 must not hold</source>
        <translation>%1 で判定 %2 が成り立ってはいけません</translation>
    </message>
    <message>
        <source>The piece on %1 has not finished its move</source>
        <translation>%1 の駒がまだ動き終えていません</translation>
    </message>
    <message>
        <source>A piece that can go on must go on</source>
        <translation>続けて動ける駒は動かなければなりません</translation>
    </message>
    <message>
        <source>This game does not allow passing</source>
        <translation>このゲームではパスできません</translation>
    </message>
    <message>
        <source>A player may pass only when there is no move</source>
        <translation>パスできるのは指せる手がないときだけです</translation>
    </message>
    <message>
        <source>A move of the type %1 must be made when there is one, such as %2</source>
        <translation>%2 のような種類 %1 の手があるときは、それを指さなければなりません</translation>
    </message>
    <message>
        <source>The most pieces must be taken, and %1 leads to more</source>
        <translation>最も多く取る手を選ばなければなりません。%1 のほうが多く取れます</translation>
    </message>
    <message>
        <source>That would leave the %1 on %2 in check from %3</source>
        <translation>その手を指すと、%2 の %1 に %3 から王手がかかった状態になります</translation>
    </message>
    <message>
        <source>piece</source>
        <translation>駒</translation>
    </message>
    <message>
        <source>%1 costs %2, and %3 has only %4</source>
        <translation>%1 の価格は %2 ですが、%3 には %4 しかありません</translation>
    </message>
    <message>
        <source>%1 has no %2 in the pool</source>
        <translation>%1 の持ち駒に %2 はありません</translation>
    </message>
    <message>
        <source>No rule lets %1 enter on %2</source>
        <translation>%1 を %2 に置けるルールはありません</translation>
    </message>
    <message>
        <source>There is no piece to move there</source>
        <translation>そこには動かせる駒がありません</translation>
    </message>
    <message>
        <source>The %1 on %2 cannot move in a turn of %3</source>
        <translation>%2 の %1 は、%3 の手番には動かせません</translation>
    </message>
    <message>
        <source>No rule of the %1 leads from %2 to %3</source>
        <translation>%1 が %2 から %3 へ動けるルールはありません</translation>
    </message>
    <message>
        <source>Only moves of the type %1 can be made now</source>
        <translation>いま指せるのは種類 %1 の手だけです</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>対局は終わっています</translation>
    </message>
    <message>
        <source>The rules are in the plug-in %1</source>
        <translation>ルールはプラグイン %1 の中にあります</translation>
    </message>
    <message>
        <source>That move is legal</source>
        <translation>その手は合法です</translation>
    </message>
    <message>
        <source>The rules do not offer that move, and no one test was found to blame</source>
        <translation>ルールはその手を生成しませんが、原因となる判定は特定できませんでした</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>This move has more than %1 parts</source>
        <translation>この手の要素が %1 個を超えています</translation>
    </message>
    <message>
        <source>This position has more than %1 moves, or more than %2 parts of moves</source>
        <translation>この局面では、手が %1 個、または手の要素が %2 個を超えています</translation>
    </message>
    <message>
        <source>The region %1 depends on itself</source>
        <translation>領域 %1 が自分自身に依存しています</translation>
    </message>
    <message>
        <source>This divides by zero</source>
        <translation>0 で割っています</translation>
    </message>
    <message>
        <source>This overflows: numbers go from -2147483648 to 2147483647</source>
        <translation>オーバーフローしました。数の範囲は -2147483648 から 2147483647 までです</translation>
    </message>
    <message>
        <source>This loop has not ended after %1 statements</source>
        <translation>このループは %1 文を実行しても終わりません</translation>
    </message>
    <message>
        <source>go-to needs one number for each dimension of the grid</source>
        <translation>go-to にはグリッドの次元ごとに数が 1 つ必要です</translation>
    </message>
    <message>
        <source>The work was cancelled</source>
        <translation>処理を中止しました</translation>
    </message>
    <message>
        <source>The rules ran more than %1 statements for one position</source>
        <translation>1 つの局面でルールの実行が %1 文を超えました</translation>
    </message>
    <message>
        <source>A chain of partial moves is longer than %1</source>
        <translation>部分手の連鎖が %1 手を超えています</translation>
    </message>
    <message>
        <source>There is no macro call here</source>
        <translation>ここにはマクロ呼び出しがありません</translation>
    </message>
    <message>
        <source>Lets this file use numbers, layers, regions and hidden pieces. Zillions cannot load it then.</source>
        <translation>このファイルで数、レイヤー、領域、隠れる駒を使えるようにします。Zillions では読めなくなります。</translation>
    </message>
    <message>
        <source>A named number or switch, which a variant or a setting can override.</source>
        <translation>名前の付いた数またはスイッチ。バリアントや設定で上書きできます。</translation>
    </message>
    <message>
        <source>A number that is part of the position.</source>
        <translation>局面の一部になる数。</translation>
    </message>
    <message>
        <source>A counter of which each player has one. (NAME opponent) is the other&apos;s.</source>
        <translation>プレイヤーごとに 1 つあるカウンター。(NAME opponent) は相手のものです。</translation>
    </message>
    <message>
        <source>The counter from which prices are paid.</source>
        <translation>代金を支払うカウンター。</translation>
    </message>
    <message>
        <source>A number that is shown for each player beside the counters.</source>
        <translation>カウンターの横にプレイヤーごとに表示する数。</translation>
    </message>
    <message>
        <source>Lets a position hold one piece on each layer. The first is on top.</source>
        <translation>1 つのマスに、レイヤーごとに駒を 1 つ置けるようにします。最初のレイヤーが一番上です。</translation>
    </message>
    <message>
        <source>The layer on which a piece stands.</source>
        <translation>駒を置くレイヤー。</translation>
    </message>
    <message>
        <source>Conditions that are true of every piece of this type.</source>
        <translation>この種類のすべての駒で真になる条件。</translation>
    </message>
    <message>
        <source>A number that belongs to every piece of this type.</source>
        <translation>この種類のすべての駒が持つ数。</translation>
    </message>
    <message>
        <source>Marks the pieces that have the attribute.</source>
        <translation>その属性を持つ駒に印を付けます。</translation>
    </message>
    <message>
        <source>A set of positions for each player, worked out afresh for each position.</source>
        <translation>プレイヤーごとのマスの集合。局面ごとに計算し直します。</translation>
    </message>
    <message>
        <source>Puts into a zone or a region every position where the condition holds.</source>
        <translation>条件が成り立つすべてのマスを、ゾーンまたは領域に入れます。</translation>
    </message>
    <message>
        <source>The board shades what lies outside the viewer&apos;s region.</source>
        <translation>見ている側の領域の外を、盤上で暗くします。</translation>
    </message>
    <message>
        <source>Code by which a piece adds positions to its owner&apos;s region.</source>
        <translation>駒が持ち主の領域にマスを加えるコード。</translation>
    </message>
    <message>
        <source>Another player, from whose side this is tested, cannot see the piece while it holds.</source>
        <translation>ほかのプレイヤーの側から判定し、成り立つ間はそのプレイヤーから駒が見えません。</translation>
    </message>
    <message>
        <source>Something in the shop that is not a piece.</source>
        <translation>ショップで売る、駒ではないもの。</translation>
    </message>
    <message>
        <source>What a piece or an offer costs.</source>
        <translation>駒や品物の価格。</translation>
    </message>
    <message>
        <source>The heading under which it stands in the shop.</source>
        <translation>ショップでの見出し。</translation>
    </message>
    <message>
        <source>Code that runs for each position, while the player can pay the price.</source>
        <translation>代金を払える間、各マスについて実行するコード。</translation>
    </message>
    <message>
        <source>Code that acts on the true position as each turn begins.</source>
        <translation>手番の始めに、実際の局面に作用するコード。</translation>
    </message>
    <message>
        <source>Code that acts on the true position as each turn ends, before the goals are tested.</source>
        <translation>手番の終わり、終了条件の判定の前に、実際の局面に作用するコード。</translation>
    </message>
    <message>
        <source>Sets a variable, which lasts to the end of the block.</source>
        <translation>変数を設定します。ブロックの終わりまで有効です。</translation>
    </message>
    <message>
        <source>Sets a counter.</source>
        <translation>カウンターを設定します。</translation>
    </message>
    <message>
        <source>Adds a number, or 1, to a counter.</source>
        <translation>カウンターに数（省略時は 1）を足します。</translation>
    </message>
    <message>
        <source>Takes a number, or 1, from a counter.</source>
        <translation>カウンターから数（省略時は 1）を引きます。</translation>
    </message>
    <message>
        <source>Puts the cursor on these coordinates, counted from 1, or ends the block.</source>
        <translation>1 から数えたこの座標にカーソルを置きます。なければブロックを終えます。</translation>
    </message>
    <message>
        <source>Runs the statements on each position where the condition holds.</source>
        <translation>条件が成り立つ各マスで文を実行します。</translation>
    </message>
    <message>
        <source>Runs the statements on another layer.</source>
        <translation>別のレイヤーで文を実行します。</translation>
    </message>
    <message>
        <source>Offers to capture what is under the cursor, while the piece stays where it is.</source>
        <translation>駒を動かさずにカーソル位置のものを取る手を生成します。</translation>
    </message>
    <message>
        <source>The next move that is added does not end the turn.</source>
        <translation>次に追加する手では手番が終わりません。</translation>
    </message>
    <message>
        <source>How the next move that is added is written: texts, locations and numbers.</source>
        <translation>次に追加する手の表記。文字列、位置、数を並べます。</translation>
    </message>
    <message>
        <source>Of several moves with one notation, only the one of least effort is offered.</source>
        <translation>同じ表記の手が複数あるときは、この値が最小のものだけを残します。</translation>
    </message>
    <message>
        <source>Code that acts on the true position when the next move that is added is played.</source>
        <translation>次に追加する手が指されたときに、実際の局面に作用するコード。</translation>
    </message>
    <message>
        <source>In resolve, carries the move out. Without it, the move is called off.</source>
        <translation>resolve の中で手を実行します。これがないと手は中止されます。</translation>
    </message>
    <message>
        <source>Tells the players what has happened under the cursor.</source>
        <translation>カーソル位置で起きたことをプレイヤーに知らせます。</translation>
    </message>
    <message>
        <source>Adds the position to the region that is being worked out.</source>
        <translation>計算中の領域にそのマスを加えます。</translation>
    </message>
    <message>
        <source>True if it is in the mover&apos;s region, or in that of opponent or a named player.</source>
        <translation>手番側、opponent、または指定したプレイヤーの領域の中なら真。</translation>
    </message>
    <message>
        <source>In resolve, true if the player could not see the piece there.</source>
        <translation>resolve の中で、そこの駒がプレイヤーから見えていなかったなら真。</translation>
    </message>
    <message>
        <source>Works the expression out on another layer.</source>
        <translation>別のレイヤーで式を計算します。</translation>
    </message>
    <message>
        <source>The number of positions where the condition holds.</source>
        <translation>条件が成り立つマスの数。</translation>
    </message>
    <message>
        <source>The first number if the condition holds, otherwise the second.</source>
        <translation>条件が成り立てば最初の数、そうでなければ 2 番目の数。</translation>
    </message>
    <message>
        <source>The sum.</source>
        <translation>和。</translation>
    </message>
    <message>
        <source>The first number less the others, or the negative of one.</source>
        <translation>最初の数から残りを引いた値。数が 1 つなら符号を反転した値。</translation>
    </message>
    <message>
        <source>The product.</source>
        <translation>積。</translation>
    </message>
    <message>
        <source>The quotient, rounded down.</source>
        <translation>商。小数部は切り下げます。</translation>
    </message>
    <message>
        <source>The remainder, which has the sign of the second number.</source>
        <translation>余り。符号は 2 番目の数と同じです。</translation>
    </message>
    <message>
        <source>The least.</source>
        <translation>最小値。</translation>
    </message>
    <message>
        <source>The greatest.</source>
        <translation>最大値。</translation>
    </message>
    <message>
        <source>True if the two are equal.</source>
        <translation>2 つが等しければ真。</translation>
    </message>
    <message>
        <source>True if the first is less.</source>
        <translation>最初の数のほうが小さければ真。</translation>
    </message>
    <message>
        <source>True if the first is less or equal.</source>
        <translation>最初の数が 2 番目の数以下なら真。</translation>
    </message>
    <message>
        <source>True if the first is greater.</source>
        <translation>最初の数のほうが大きければ真。</translation>
    </message>
    <message>
        <source>True if the first is greater or equal.</source>
        <translation>最初の数が 2 番目の数以上なら真。</translation>
    </message>
    <message>
        <source>The labels a, b, c and so on, for a dimension.</source>
        <translation>次元のラベル a、b、c……。</translation>
    </message>
    <message>
        <source>The labels 1, 2, 3 and so on, for a dimension.</source>
        <translation>次元のラベル 1、2、3……。</translation>
    </message>
    <message>
        <source>The order of a for-each: least first, with later numbers breaking ties.</source>
        <translation>for-each の順序。小さい順で、同じなら後の数で決めます。</translation>
    </message>
    <message>
        <source>As a location, the cursor.</source>
        <translation>位置としてのカーソル。</translation>
    </message>
    <message>
        <source>In a text, the name of the piece there.</source>
        <translation>文章の中で、そこにある駒の名前。</translation>
    </message>
    <message>
        <source>As an effect: a shot from the move&apos;s start to the cursor.</source>
        <translation>演出: 手の起点からカーソルへの射撃。</translation>
    </message>
    <message>
        <source>As an effect: an explosion under the cursor.</source>
        <translation>演出: カーソル位置での爆発。</translation>
    </message>
    <message>
        <source>As an effect: a move that has been stopped.</source>
        <translation>演出: 止められた手。</translation>
    </message>
    <message>
        <source>%1 comes after the end of the game</source>
        <translation>%1 は終局後の手です</translation>
    </message>
    <message>
        <source>The game has lasted more than %1 moves</source>
        <translation>対局が %1 手を超えました</translation>
    </message>
    <message>
        <source>%1 Needs (extensions 1).</source>
        <translation>%1使うには (extensions 1) が必要です。</translation>
    </message>
    <message>
        <source>The exact opposite of %1: %2</source>
        <translation>%1 のちょうど逆です: %2</translation>
    </message>
    <message>
        <source>%1 Also %2: %3</source>
        <translation>%1%2 の形では: %3</translation>
    </message>
    <message>
        <source>%1 could be several moves, such as %2 or %3</source>
        <translation>%1 に当てはまる手は、%2 や %3 など複数あります</translation>
    </message>
    <message>
        <source>%1 is not a legal move for %2</source>
        <translation>%1 は %2 の合法手ではありません</translation>
    </message>
    <message>
        <source>Draw, with equal numbers of pieces</source>
        <translation>駒の数が同じで引き分け</translation>
    </message>
    <message>
        <source>Draw by stalemate</source>
        <translation>ステイルメイトで引き分け</translation>
    </message>
    <message>
        <source>Draw by repetition</source>
        <translation>同一局面の繰り返しで引き分け</translation>
    </message>
    <message>
        <source>Draw by agreement</source>
        <translation>合意により引き分け</translation>
    </message>
    <message>
        <source>The game is a draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>%1 wins with the most pieces</source>
        <translation>駒の数で %1 の勝ち</translation>
    </message>
    <message>
        <source>%1 wins by checkmate</source>
        <translation>詰みで %1 の勝ち</translation>
    </message>
    <message>
        <source>%1 wins, as no move is left</source>
        <translation>指せる手がなくなり %1 の勝ち</translation>
    </message>
    <message>
        <source>%1 wins by repetition</source>
        <translation>同一局面の繰り返しで %1 の勝ち</translation>
    </message>
    <message>
        <source>%1 wins by resignation</source>
        <translation>投了により %1 の勝ち</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 の勝ち</translation>
    </message>
    <message>
        <source>%1 resigns</source>
        <translation>%1 が投了</translation>
    </message>
    <message>
        <source>%1 loses</source>
        <translation>%1 の負け</translation>
    </message>
    <message>
        <source>The old spelling of the option of this name.</source>
        <translation>同名のオプションの古い書き方。</translation>
    </message>
    <message>
        <source>A complete game.</source>
        <translation>1 つのゲーム全体。</translation>
    </message>
    <message>
        <source>The nearest game above, with these clauses in place of its own.</source>
        <translation>すぐ上のゲームの節を、これらの節で置き換えたもの。</translation>
    </message>
    <message>
        <source>A macro. The call (NAME a b) is replaced by the items, with a for $1 and b for $2.</source>
        <translation>マクロ。呼び出し (NAME a b) は、$1 を a、$2 を b にした項目に置き換わります。</translation>
    </message>
    <message>
        <source>Reads another file&apos;s top-level forms, as if they stood here.</source>
        <translation>別のファイルの最上位の式を、ここに書いたものとして読みます。</translation>
    </message>
    <message>
        <source>The oldest Zillions that can load the file.</source>
        <translation>このファイルを読める最も古い Zillions。</translation>
    </message>
    <message>
        <source>Zillions&apos; substitutions for display. They are ignored.</source>
        <translation>Zillions の表示用の置き換え。無視します。</translation>
    </message>
    <message>
        <source>The name in the menu of variants.</source>
        <translation>バリアントのメニューに出る名前。</translation>
    </message>
    <message>
        <source>The rules in prose, of a game or of a piece.</source>
        <translation>ゲームまたは駒のルールの説明文。</translation>
    </message>
    <message>
        <source>Where the game comes from.</source>
        <translation>ゲームの由来。</translation>
    </message>
    <message>
        <source>Advice on how to play.</source>
        <translation>遊び方の助言。</translation>
    </message>
    <message>
        <source>Opens this game or variant first.</source>
        <translation>このゲームまたはバリアントを最初に開きます。</translation>
    </message>
    <message>
        <source>The players. One whose name starts with ? moves at random.</source>
        <translation>プレイヤー。名前が ? で始まるものはランダムに指します。</translation>
    </message>
    <message>
        <source>Who moves when: P, (P MOVE-TYPE), or (P Q) for P moving Q&apos;s pieces.</source>
        <translation>手番の順序。P、(P MOVE-TYPE)、または P が Q の駒を動かす (P Q) を並べます。</translation>
    </message>
    <message>
        <source>The positions and the links between them.</source>
        <translation>マスと、その間のリンク。</translation>
    </message>
    <message>
        <source>The pieces at the start.</source>
        <translation>駒の初期配置。</translation>
    </message>
    <message>
        <source>A type of piece, which any player can own.</source>
        <translation>駒の種類。どのプレイヤーも持てます。</translation>
    </message>
    <message>
        <source>Sets an option, such as &quot;pass turn&quot;, &quot;maximal captures&quot; or &quot;recycle captures&quot;.</source>
        <translation>&quot;pass turn&quot;、&quot;maximal captures&quot;、&quot;recycle captures&quot; などのオプションを設定します。</translation>
    </message>
    <message>
        <source>Only moves of the first of these types that has any are legal.</source>
        <translation>これらの種類のうち、手がある最初の種類の手だけが合法です。</translation>
    </message>
    <message>
        <source>A listed player for whom the goal holds wins.</source>
        <translation>挙げたプレイヤーのうち、条件が成り立ったプレイヤーの勝ちです。</translation>
    </message>
    <message>
        <source>A listed player for whom the goal holds loses.</source>
        <translation>挙げたプレイヤーのうち、条件が成り立ったプレイヤーの負けです。</translation>
    </message>
    <message>
        <source>The game is drawn once the goal holds for a listed player.</source>
        <translation>挙げたプレイヤーの誰かで条件が成り立つと引き分けです。</translation>
    </message>
    <message>
        <source>Once the goal holds, the player with the most pieces wins.</source>
        <translation>条件が成り立った時点で、駒が最も多いプレイヤーが勝ちます。</translation>
    </message>
    <message>
        <source>A saved game that solves the puzzle.</source>
        <translation>パズルの解答の棋譜。</translation>
    </message>
    <message>
        <source>A Windows plug-in that holds the real rules. It is never loaded.</source>
        <translation>本当のルールを持つ Windows のプラグイン。読み込むことはありません。</translation>
    </message>
    <message>
        <source>Music to play during the game.</source>
        <translation>対局中に流す音楽。</translation>
    </message>
    <message>
        <source>The sound as the game opens.</source>
        <translation>ゲームを開いたときの音。</translation>
    </message>
    <message>
        <source>The sound of picking a piece up.</source>
        <translation>駒を持ち上げる音。</translation>
    </message>
    <message>
        <source>The sound of letting a piece go.</source>
        <translation>駒を離す音。</translation>
    </message>
    <message>
        <source>The sound of a move.</source>
        <translation>駒を動かす音。</translation>
    </message>
    <message>
        <source>The sound of a drop.</source>
        <translation>駒を打つ音。</translation>
    </message>
    <message>
        <source>The sound of a capture.</source>
        <translation>駒を取る音。</translation>
    </message>
    <message>
        <source>The sound of a piece changing.</source>
        <translation>駒が変化する音。</translation>
    </message>
    <message>
        <source>The sound of a win.</source>
        <translation>勝ったときの音。</translation>
    </message>
    <message>
        <source>The sound of a loss.</source>
        <translation>負けたときの音。</translation>
    </message>
    <message>
        <source>The sound of a draw.</source>
        <translation>引き分けたときの音。</translation>
    </message>
    <message>
        <source>The old spelling of the option &quot;prevent flipping&quot;, with the opposite sense.</source>
        <translation>オプション &quot;prevent flipping&quot; の古い書き方。意味は逆です。</translation>
    </message>
    <message>
        <source>The picture of the board, or of a piece for each player.</source>
        <translation>盤の画像、またはプレイヤーごとの駒の画像。</translation>
    </message>
    <message>
        <source>Makes positions in rows and columns, and links them.</source>
        <translation>縦横に並んだマスを作り、リンクします。</translation>
    </message>
    <message>
        <source>Where a grid&apos;s first position is drawn, in pixels.</source>
        <translation>グリッドの最初のマスを描く場所（ピクセル）。</translation>
    </message>
    <message>
        <source>Each dimension&apos;s labels, and the pixels from one to the next.</source>
        <translation>各次元のラベルと、隣までのピクセル数。</translation>
    </message>
    <message>
        <source>Links a grid&apos;s positions. Each offset counts labels of one dimension.</source>
        <translation>グリッドのマスをリンクします。各オフセットは、その次元のラベルの個数です。</translation>
    </message>
    <message>
        <source>Single positions. In a zone, just the names of its positions.</source>
        <translation>個別のマス。ゾーンの中では、マスの名前だけを並べます。</translation>
    </message>
    <message>
        <source>One-way links.</source>
        <translation>一方通行のリンク。</translation>
    </message>
    <message>
        <source>Removes links: all of a position&apos;s, those of (P Q) both ways, or the one of (P DIRECTION).</source>
        <translation>リンクを外します。あるマスのすべて、(P Q) の間の両方向、または (P DIRECTION) の 1 本です。</translation>
    </message>
    <message>
        <source>Removes positions from the board.</source>
        <translation>盤からマスを取り除きます。</translation>
    </message>
    <message>
        <source>Positions that are not drawn. In a piece, says that it is a marker and not material.</source>
        <translation>描かれないマス。駒の中では、戦力ではなく目印であることを示します。</translation>
    </message>
    <message>
        <source>When this player moves, each first direction means the second.</source>
        <translation>このプレイヤーが動かすときは、各組の最初の方向を 2 番目の方向として読みます。</translation>
    </message>
    <message>
        <source>A set of positions for each of some players.</source>
        <translation>指定したプレイヤーごとのマスの集合。</translation>
    </message>
    <message>
        <source>The name of a piece or a zone.</source>
        <translation>駒またはゾーンの名前。</translation>
    </message>
    <message>
        <source>One line about a piece.</source>
        <translation>駒についての 1 行の説明。</translation>
    </message>
    <message>
        <source>A piece&apos;s name in lists of moves.</source>
        <translation>棋譜での駒の名前。</translation>
    </message>
    <message>
        <source>A true or false value that each piece carries, and how it starts.</source>
        <translation>駒が 1 つずつ持つ真偽値と、その初期値。</translation>
    </message>
    <message>
        <source>Code that runs for each such piece on the board.</source>
        <translation>盤上のこの種類の駒それぞれについて実行するコード。</translation>
    </message>
    <message>
        <source>Code that runs for each position, while the pool holds such a piece.</source>
        <translation>この駒が持ち駒にある間、各マスについて実行するコード。</translation>
    </message>
    <message>
        <source>Gives a type to the blocks after it.</source>
        <translation>後に続くブロックに種類を付けます。</translation>
    </message>
    <message>
        <source>A file tied to a piece in a picture menu. It is never opened.</source>
        <translation>絵のメニューで駒に結び付けるファイル。開くことはありません。</translation>
    </message>
    <message>
        <source>Offers the move so far, and goes on. Given types, offers one move for each.</source>
        <translation>ここまでの手を生成して先へ進みます。駒の種類を挙げると、それぞれに手を 1 つ生成します。</translation>
    </message>
    <message>
        <source>Like add, but the piece then moves again if it can.</source>
        <translation>add と同じですが、駒は動ければ続けて動きます。</translation>
    </message>
    <message>
        <source>Like add, but the piece also stays where it was.</source>
        <translation>add と同じですが、駒は元の場所にも残ります。</translation>
    </message>
    <message>
        <source>Like add-partial, but the piece also stays where it was.</source>
        <translation>add-partial と同じですが、駒は元の場所にも残ります。</translation>
    </message>
    <message>
        <source>Ends the block unless the condition holds.</source>
        <translation>条件が成り立たなければブロックを終えます。</translation>
    </message>
    <message>
        <source>Chooses between two runs of statements.</source>
        <translation>2 通りの文の並びから一方を選びます。</translation>
    </message>
    <message>
        <source>Repeats the statements as long as the condition holds.</source>
        <translation>条件が成り立つ間、文を繰り返します。</translation>
    </message>
    <message>
        <source>Remembers the cursor for back. There is only one mark.</source>
        <translation>back のためにカーソル位置を覚えます。マークは 1 つだけです。</translation>
    </message>
    <message>
        <source>Puts the cursor on the mark.</source>
        <translation>カーソルをマークに戻します。</translation>
    </message>
    <message>
        <source>The piece to move is the one under the cursor.</source>
        <translation>カーソル位置の駒を、動かす駒にします。</translation>
    </message>
    <message>
        <source>The destination is the cursor&apos;s position, wherever the cursor goes next.</source>
        <translation>この後カーソルがどこへ動いても、いまの位置を行き先にします。</translation>
    </message>
    <message>
        <source>Finishes one piece&apos;s part of the move, and begins another&apos;s from where it lands.</source>
        <translation>1 つの駒の移動を確定し、その着地点から別の駒の移動を始めます。</translation>
    </message>
    <message>
        <source>One step backwards along a link.</source>
        <translation>リンクを逆向きに 1 歩たどります。</translation>
    </message>
    <message>
        <source>Puts the cursor on from, to, mark, last-from or last-to.</source>
        <translation>カーソルを from、to、mark、last-from、last-to のいずれかに置きます。</translation>
    </message>
    <message>
        <source>The move removes whatever is there.</source>
        <translation>この手で、そこにあるものを取り除きます。</translation>
    </message>
    <message>
        <source>The move puts a new piece there.</source>
        <translation>この手で、そこに新しい駒を置きます。</translation>
    </message>
    <message>
        <source>The move turns the piece there into another type.</source>
        <translation>この手で、そこの駒を別の種類に変えます。</translation>
    </message>
    <message>
        <source>The move gives the piece there to the mover.</source>
        <translation>この手で、そこの駒を手番側のものにします。</translation>
    </message>
    <message>
        <source>The move gives the piece there to the next player.</source>
        <translation>この手で、そこの駒を次のプレイヤーのものにします。</translation>
    </message>
    <message>
        <source>Sets an attribute of the piece that will stand on the cursor after the move.</source>
        <translation>手を指した後にカーソル位置にある駒の属性を設定します。</translation>
    </message>
    <message>
        <source>Sets a flag, which lasts to the end of the block.</source>
        <translation>フラグを設定します。ブロックの終わりまで有効です。</translation>
    </message>
    <message>
        <source>Sets a flag on a position, which lasts to the end of the block.</source>
        <translation>マスにフラグを設定します。ブロックの終わりまで有効です。</translation>
    </message>
    <message>
        <source>True if the position exists and holds no piece.</source>
        <translation>マスが存在し、駒がなければ真。</translation>
    </message>
    <message>
        <source>True if it holds a piece of the mover.</source>
        <translation>手番側の駒があれば真。</translation>
    </message>
    <message>
        <source>True if it holds a piece of another player who is not neutral.</source>
        <translation>中立でないほかのプレイヤーの駒があれば真。</translation>
    </message>
    <message>
        <source>True if it holds a piece of a player who never moves.</source>
        <translation>手番のないプレイヤーの駒があれば真。</translation>
    </message>
    <message>
        <source>True if it holds such a piece, of any owner.</source>
        <translation>持ち主を問わず、その種類の駒があれば真。</translation>
    </message>
    <message>
        <source>True if the position exists and is no dummy.</source>
        <translation>マスが存在し、ダミーでなければ真。</translation>
    </message>
    <message>
        <source>True if it is in the mover&apos;s zone of that name.</source>
        <translation>手番側のその名前のゾーンの中なら真。</translation>
    </message>
    <message>
        <source>True if it is that position.</source>
        <translation>そのマスなら真。</translation>
    </message>
    <message>
        <source>True if it is the mark.</source>
        <translation>マークのマスなら真。</translation>
    </message>
    <message>
        <source>True if the flag is set.</source>
        <translation>フラグが立っていれば真。</translation>
    </message>
    <message>
        <source>True if the flag is set on that position.</source>
        <translation>そのマスにフラグが立っていれば真。</translation>
    </message>
    <message>
        <source>True if the last move began there.</source>
        <translation>直前の手がそこから動いたなら真。</translation>
    </message>
    <message>
        <source>True if the last move ended there.</source>
        <translation>直前の手がそこへ動いたなら真。</translation>
    </message>
    <message>
        <source>True if an opponent could capture a piece of the mover there.</source>
        <translation>そこにある手番側の駒を相手が取れるなら真。</translation>
    </message>
    <message>
        <source>True if the mover could capture an enemy piece there.</source>
        <translation>そこにある敵の駒を手番側が取れるなら真。</translation>
    </message>
    <message>
        <source>True if some link leads from it to an enemy piece.</source>
        <translation>そこから敵の駒へのリンクがあれば真。</translation>
    </message>
    <message>
        <source>True if one of the mover&apos;s absolute-config goals names it.</source>
        <translation>手番側の absolute-config のどれかに挙げられていれば真。</translation>
    </message>
    <message>
        <source>True if all of them hold.</source>
        <translation>すべて成り立てば真。</translation>
    </message>
    <message>
        <source>True if any of them holds.</source>
        <translation>どれかが成り立てば真。</translation>
    </message>
    <message>
        <source>True if it does not hold.</source>
        <translation>成り立たなければ真。</translation>
    </message>
    <message>
        <source>The condition that always holds.</source>
        <translation>常に成り立つ条件。</translation>
    </message>
    <message>
        <source>The condition that never holds.</source>
        <translation>決して成り立たない条件。</translation>
    </message>
    <message>
        <source>The player has exactly that many pieces.</source>
        <translation>プレイヤーの駒がちょうどその数である。</translation>
    </message>
    <message>
        <source>The board holds exactly that many pieces.</source>
        <translation>盤上の駒がちょうどその数である。</translation>
    </message>
    <message>
        <source>It is the player&apos;s turn, and there is no legal move.</source>
        <translation>プレイヤーの手番で、合法手がない。</translation>
    </message>
    <message>
        <source>Such a piece is attacked and no move saves it. Moves that leave it attacked become illegal.</source>
        <translation>その駒が狙われていて、助ける手がない。狙われたままにする手は反則になります。</translation>
    </message>
    <message>
        <source>The last move captured such a piece of the player.</source>
        <translation>直前の手で、プレイヤーのその駒が取られた。</translation>
    </message>
    <message>
        <source>The player&apos;s move has brought about a position for the third time.</source>
        <translation>プレイヤーの手で、同じ局面が 3 回目になった。</translation>
    </message>
    <message>
        <source>Each position, and some position of each zone, holds one of the occupants.</source>
        <translation>各マスと、各ゾーンのどれかのマスに、挙げた駒のどれかがある。</translation>
    </message>
    <message>
        <source>Somewhere the occupants stand in this pattern.</source>
        <translation>盤のどこかで、駒がこの形に並んでいる。</translation>
    </message>
    <message>
        <source>Begins the statements of an if that run when its condition does not hold.</source>
        <translation>if の条件が成り立たないときに実行する文の始まり。</translation>
    </message>
    <message>
        <source>The turn order comes back to here after its last turn.</source>
        <translation>最後の手番の後は、ここに戻ります。</translation>
    </message>
    <message>
        <source>In board-setup, puts that many pieces into the player&apos;s pool.</source>
        <translation>board-setup で、その数の駒をプレイヤーの持ち駒にします。</translation>
    </message>
    <message>
        <source>As the value of &quot;pass turn&quot;: passing is allowed only when there is no move.</source>
        <translation>&quot;pass turn&quot; の値。指せる手がないときだけパスできます。</translation>
    </message>
    <message>
        <source>In a goal, another player&apos;s piece.</source>
        <translation>終了条件の中で、ほかのプレイヤーの駒。</translation>
    </message>
    <message>
        <source>In a goal, such a piece of any player.</source>
        <translation>終了条件の中で、持ち主を問わないその駒。</translation>
    </message>
    <message>
        <source>For go: where the last move began.</source>
        <translation>go の行き先: 直前の手の起点。</translation>
    </message>
    <message>
        <source>For go: where the last move ended.</source>
        <translation>go の行き先: 直前の手の終点。</translation>
    </message>
    <message>
        <source>Nothing more belongs on this line</source>
        <translation>この行にはこれ以上書けません</translation>
    </message>
    <message>
        <source>A position starts with the line %1 %2</source>
        <translation>局面は %1 %2 という行で始めます</translation>
    </message>
    <message>
        <source>This position is of version %1, and only version %2 is known</source>
        <translation>この局面はバージョン %1 ですが、対応しているのはバージョン %2 だけです</translation>
    </message>
    <message>
        <source>A line of a position starts with piece, pool, counter, turn, last-move or chain</source>
        <translation>局面の行は piece、pool、counter、turn、last-move、chain のいずれかで始めます</translation>
    </message>
    <message>
        <source>The turn order has no such turn</source>
        <translation>手番の順序にそのような手番はありません</translation>
    </message>
    <message>
        <source>A whole number from %1 to 2147483647 belongs here</source>
        <translation>ここには %1 から 2147483647 までの整数が必要です</translation>
    </message>
    <message>
        <source>This game is of version %1, and only version %2 is known</source>
        <translation>この棋譜はバージョン %1 ですが、対応しているのはバージョン %2 だけです</translation>
    </message>
    <message>
        <source>%1 names no piece and position of this game</source>
        <translation>%1 はこのゲームの駒とマスを指していません</translation>
    </message>
    <message>
        <source>The macro %1 calls itself, and so never ends</source>
        <translation>マクロ %1 が自分自身を呼び出すため、展開が終わりません</translation>
    </message>
    <message>
        <source>Macros call each other more than %1 deep</source>
        <translation>マクロの呼び出しの深さが %1 を超えています</translation>
    </message>
    <message>
        <source>include takes one path, in quotes</source>
        <translation>include には引用符で囲んだパスを 1 つ指定します</translation>
    </message>
    <message>
        <source>More than %1 files are included</source>
        <translation>インクルードファイルが %1 個を超えています</translation>
    </message>
    <message>
        <source>The included file %1 cannot be read</source>
        <translation>インクルードファイル %1 を読めません</translation>
    </message>
    <message>
        <source>%1 includes itself</source>
        <translation>%1 が自分自身をインクルードしています</translation>
    </message>
    <message>
        <source>define needs a name</source>
        <translation>define には名前が必要です</translation>
    </message>
    <message>
        <source>No call gives argument %1, so it is left out</source>
        <translation>どの呼び出しにも %1 番目の引数がないので省きます</translation>
    </message>
    <message>
        <source>Macros paste together more than %1 bytes</source>
        <translation>マクロで連結した文字が %1 バイトを超えています</translation>
    </message>
    <message>
        <source>The macros expand to more than %1 items or %2 calls</source>
        <translation>マクロを展開すると、項目が %1 個、または呼び出しが %2 回を超えます</translation>
    </message>
    <message>
        <source>Lists are nested more than %1 deep</source>
        <translation>リストの入れ子の深さが %1 を超えています</translation>
    </message>
    <message>
        <source>It is used here</source>
        <translation>ここで使われています</translation>
    </message>
    <message>
        <source>%1. Did you mean %2</source>
        <translation>%1。%2 の間違いではありませんか</translation>
    </message>
    <message>
        <source>Something is missing from this list</source>
        <translation>このリストには足りないものがあります</translation>
    </message>
    <message>
        <source>%1 needs another argument</source>
        <translation>%1 には引数がもう 1 つ必要です</translation>
    </message>
    <message>
        <source>A name belongs here</source>
        <translation>ここには名前が必要です</translation>
    </message>
    <message>
        <source>Text in quotes belongs here</source>
        <translation>ここには引用符で囲んだ文字列が必要です</translation>
    </message>
    <message>
        <source>%1 takes no more arguments</source>
        <translation>%1 にこれ以上の引数はありません</translation>
    </message>
    <message>
        <source>This string has no closing quote</source>
        <translation>この文字列には閉じる引用符がありません</translation>
    </message>
    <message>
        <source>This ) closes nothing</source>
        <translation>この ) に対応する ( がありません</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>削除する</translation>
    </message>
    <message>
        <source>This ( is never closed</source>
        <translation>この ( が閉じられていません</translation>
    </message>
    <message>
        <source>A macro</source>
        <translation>マクロ</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>A variant</source>
        <translation>バリアント</translation>
    </message>
    <message>
        <source>A piece</source>
        <translation>駒</translation>
    </message>
    <message>
        <source>An offer in the shop</source>
        <translation>ショップの品物</translation>
    </message>
    <message>
        <source>A zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>A parameter</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>A counter</source>
        <translation>カウンター</translation>
    </message>
    <message>
        <source>A counter for each player</source>
        <translation>プレイヤーごとのカウンター</translation>
    </message>
    <message>
        <source>A region</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>手数: %1</translation>
    </message>
    <message>
        <source>plain, as Zillions loads it</source>
        <translation>標準（Zillions で読めます）</translation>
    </message>
    <message>
        <source>extended, which Zillions cannot load</source>
        <translation>拡張（Zillions では読めません）</translation>
    </message>
    <message>
        <source>Rules with every macro expanded</source>
        <translation>マクロをすべて展開したルール</translation>
    </message>
    <message>
        <source>Rulebook with movement diagrams</source>
        <translation>動きの図付きのルールブック</translation>
    </message>
    <message>
        <source>An option is true, false, forced or a number</source>
        <translation>オプションの値は true、false、forced、または数です</translation>
    </message>
    <message>
        <source>There is no variant %1, so this line is ignored</source>
        <translation>バリアント %1 がないため、この行は無視します</translation>
    </message>
    <message>
        <source>The board no longer has a position %1</source>
        <translation>盤からマス %1 がなくなりました</translation>
    </message>
    <message>
        <source>There is no longer a piece %1</source>
        <translation>駒 %1 がなくなりました</translation>
    </message>
    <message>
        <source>%1 is no longer for sale</source>
        <translation>%1 は購入できなくなりました</translation>
    </message>
    <message>
        <source>The game is over before it: %1</source>
        <translation>その手の前に対局が終わります: %1</translation>
    </message>
    <message>
        <source>That turn now belongs to %1</source>
        <translation>その手番は %1 のものになりました</translation>
    </message>
    <message>
        <source>There are now several ways to make it, and none is the way it was made</source>
        <translation>指し方が複数になり、どれも元の指し方と一致しません</translation>
    </message>
    <message>
        <source>These rules cannot be played.</source>
        <translation>このルールでは対局できません。</translation>
    </message>
    <message>
        <source>The game was saved from the rules in %1.</source>
        <translation>この棋譜は %1 のルールで保存されたものです。</translation>
    </message>
    <message>
        <source>Something is missing after this</source>
        <translation>この後に続くものがありません</translation>
    </message>
    <message>
        <source>This is not a file of weights: line 1 is not &quot;karakuri-weights 1&quot;</source>
        <translation>重みのファイルではありません。1 行目が &quot;karakuri-weights 1&quot; ではありません</translation>
    </message>
    <message>
        <source>Line 1 gives version %1, which needs a newer Karakuri</source>
        <translation>1 行目のバージョンは %1 で、新しい Karakuri が必要です</translation>
    </message>
    <message>
        <source>There is more after the &quot;end&quot; on line %1</source>
        <translation>%1 行目の &quot;end&quot; の後に余分な内容があります</translation>
    </message>
    <message>
        <source>Line %1 is not a new key and four whole numbers, of at most %2 either way</source>
        <translation>%1 行目が、重複しないキーと 4 つの整数（絶対値 %2 以下）になっていません</translation>
    </message>
    <message>
        <source>The weights are cut short: their last line is not &quot;end&quot;</source>
        <translation>重みが途中で切れています。最後の行が &quot;end&quot; ではありません</translation>
    </message>
    <message>
        <source>The computer&apos;s first guess at what a piece, or one unit of a counter, is worth.</source>
        <translation>駒、またはカウンター 1 単位の価値についての、コンピューターの最初の見積もりです。</translation>
    </message>
    <message>
        <source>%1 cannot stand inside a game, so it is skipped</source>
        <translation>%1 はゲームの中には書けないので読み飛ばします</translation>
    </message>
    <message>
        <source>plain; Zillions needs it expanded</source>
        <translation>標準（Zillions では要マクロ展開）</translation>
    </message>
    <message>
        <source>plain; Zillions needs it expanded, with BMP art</source>
        <translation>標準（Zillions では要マクロ展開と BMP 画像）</translation>
    </message>
    <message>
        <source>plain; Zillions needs BMP art</source>
        <translation>標準（Zillions では要 BMP 画像）</translation>
    </message>
    <message>
        <source>a goal</source>
        <translation>終了条件</translation>
    </message>
    <message>
        <source>The zone %1 is not given for %2, so %3 finds it empty for that player</source>
        <translation>ゾーン %1 は %2 には指定されていないため、%3 ではそのプレイヤーのゾーンが空になります</translation>
    </message>
    <message>
        <source>This symmetry leaves out %1, so %2 moves differently for %3</source>
        <translation>この symmetry には %1 がないため、%2 は %3 では動きが変わります</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>connected takes a piece, a list of directions and two or more zones</source>
        <translation>connected には、駒、方向のリスト、2 つ以上のゾーンを指定します</translation>
    </message>
    <message>
        <source>Each example is part of a small game on a board from a1 to c3. White has a Man on a1 and a Rock on b1, and Black has a Man on a3. A Man steps forwards, unless the example is its move. After each example stand the legal moves, or the value of a watch.</source>
        <translation>各例は、a1～c3 の盤を使う小さなゲームの一部です。White は a1 に Man、b1 に Rock を、Black は a3 に Man を持っています。Man は、例がその動きでない限り、前へ 1 歩進みます。各例の後ろに、合法手かウォッチの値を示します。</translation>
    </message>
    <message>
        <source>A macro pastes %1 together here</source>
        <translation>ここではマクロが文字を連結して %1 を作っています</translation>
    </message>
    <message>
        <source>Here %1 may also mean another thing of that name</source>
        <translation>ここの %1 は、同じ名前の別のものも指すかもしれません</translation>
    </message>
    <message>
        <source>A macro pastes the name into %1, which changes with it</source>
        <translation>マクロがこの名前を連結して作る %1 も、一緒に変わります</translation>
    </message>
    <message>
        <source>The arguments of a macro have numbers, not names</source>
        <translation>マクロの引数は名前ではなく番号で表します</translation>
    </message>
    <message>
        <source>%1 is not defined in the source</source>
        <translation>%1 はソースで定義されていません</translation>
    </message>
    <message>
        <source>%1 cannot be a name here</source>
        <translation>ここでは %1 を名前にできません</translation>
    </message>
    <message>
        <source>%1 is already in use</source>
        <translation>%1 はすでに使われています</translation>
    </message>
    <message>
        <source>Mend the syntax error in line %1 first</source>
        <translation>先に %1 行目の構文エラーを直してください</translation>
    </message>
    <message>
        <source>The macros cannot be expanded</source>
        <translation>マクロを展開できません</translation>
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
        <source>There is no game %1 in this file, which has %2</source>
        <translation>このファイルには %2 局しかなく、%1 局目はありません</translation>
    </message>
    <message>
        <source>This comment is never closed with }</source>
        <translation>このコメントが } で閉じられていません</translation>
    </message>
    <message>
        <source>A side line must follow the move that it replaces</source>
        <translation>変化は、置き換える手の後に書きます</translation>
    </message>
    <message>
        <source>This ) closes no side line</source>
        <translation>この ) に対応する変化がありません</translation>
    </message>
    <message>
        <source>A tag is written like [White &quot;Name&quot;]</source>
        <translation>タグは [White &quot;Name&quot;] のように書きます</translation>
    </message>
    <message>
        <source>This side line is never closed with )</source>
        <translation>この変化が ) で閉じられていません</translation>
    </message>
    <message>
        <source>Only a PGN file holds more than one game</source>
        <translation>複数の対局を入れられるのは PGN ファイルだけです</translation>
    </message>
    <message>
        <source>A side line ends early. %1</source>
        <translation>途中で終わる変化があります。%1</translation>
    </message>
    <message>
        <source>Only the first %1 side lines are opened</source>
        <translation>変化は最初の %1 個だけを開きます</translation>
    </message>
    <message>
        <source>Algebraic notation and PGN are for games of two players.</source>
        <translation>代数式表記と PGN は 2 人用のゲームにだけ使えます。</translation>
    </message>
    <message>
        <source>Algebraic notation and PGN are for games without dice or a shop.</source>
        <translation>代数式表記と PGN は、サイコロやショップのないゲームにだけ使えます。</translation>
    </message>
    <message>
        <source>Algebraic notation and PGN need positions named like e4.</source>
        <translation>代数式表記と PGN には、e4 のようなマスの名前が必要です。</translation>
    </message>
    <message>
        <source>One group of pieces, linked along the directions, touches every zone.</source>
        <translation>指定した方向でつながった駒の一団が、すべてのゾーンに接している。</translation>
    </message>
    <message>
        <source>The library has no %1. It has %2</source>
        <translation>ライブラリに %1 はありません。あるのは %2 です</translation>
    </message>
    <message>
        <source>A define cannot stand inside (%1 …), so there is no macro %2</source>
        <translation>define は (%1 …) の中には書けないため、マクロ %2 はありません</translation>
    </message>
    <message>
        <source>Move it out</source>
        <translation>外へ移す</translation>
    </message>
    <message>
        <source>The name is pasted together here</source>
        <translation>名前はここで連結されています</translation>
    </message>
    <message>
        <source>By the indentation, this ) is one too many</source>
        <translation>字下げから見ると、この ) は余分です</translation>
    </message>
    <message>
        <source>A ) seems to be missing here, for the list that begins on line %1</source>
        <translation>%1 行目で始まるリストの ) が、ここで抜けているようです</translation>
    </message>
    <message>
        <source>Add the )</source>
        <translation>) を追加</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Zip of the rules with their images and sounds</source>
        <translation>ルールと画像、サウンドの zip</translation>
    </message>
    <message>
        <source>Pictures cannot be drawn here</source>
        <translation>ここでは画像を描けません</translation>
    </message>
    <message>
        <source>Zip for Zillions: expanded, with BMP art</source>
        <translation>Zillions 用の zip（マクロ展開済み、BMP 画像付き）</translation>
    </message>
    <message>
        <source>The rules show no name or text “%1”, so its translation is not used. Has it been changed?</source>
        <translation>「%1」という名前や文章はルールにないため、この訳は使われません。元の文章を変更しましたか？</translation>
    </message>
    <message>
        <source>Remove the translation</source>
        <translation>この訳を削除</translation>
    </message>
    <message>
        <source>This stands after the translation’s last ), so it is skipped</source>
        <translation>これは翻訳の最後の ) より後ろにあるため、読み飛ばします</translation>
    </message>
    <message>
        <source>Only version 1 of translations is known, which begins as in (translation 1 ja. This one is skipped</source>
        <translation>翻訳の書式は、(translation 1 ja のように始まるバージョン 1 だけです。この翻訳は読み飛ばします</translation>
    </message>
    <message>
        <source>The code of a language belongs here, such as ja for Japanese or en for English. This translation is skipped</source>
        <translation>ここには言語コード（日本語なら ja、英語なら en など）が必要です。この翻訳は読み飛ばします</translation>
    </message>
    <message>
        <source>A text and its translation belong here, each in quotes: (&quot;TEXT&quot; &quot;TRANSLATION&quot;)</source>
        <translation>ここには、元の文章と訳をそれぞれ引用符で囲んで書きます: (&quot;文章&quot; &quot;訳&quot;)</translation>
    </message>
    <message>
        <source>The original has nothing for %1 to stand for, so this translation is skipped</source>
        <translation>元の文章に %1 に当たるものがないため、この訳は読み飛ばします</translation>
    </message>
    <message>
        <source>This translation must have just these marks, in half-width characters, or it is skipped: %1</source>
        <translation>この訳には、次の印を過不足なく半角で書いてください。このままでは読み飛ばします: %1</translation>
    </message>
    <message>
        <source>This replaces an earlier translation of the same text</source>
        <translation>同じ文章の訳が前にもあり、こちらで置き換えます</translation>
    </message>
    <message>
        <source>Plies</source>
        <translation>手数</translation>
    </message>
</context>
</TS>
