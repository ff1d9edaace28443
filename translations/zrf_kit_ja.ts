<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>karakuri::Message</name>
    <message>
        <source>%1 more</source>
        <translation>ほか %1 個</translation>
    </message>
    <message>
        <source>Steps and jumps forwards</source>
        <translation>前へ 1 歩進むか、飛び越します</translation>
    </message>
    <message>
        <source>Steps and jumps, forwards or backwards</source>
        <translation>前後へ 1 歩進むか、飛び越します</translation>
    </message>
    <message>
        <source>Goes on any empty cell, and stays there</source>
        <translation>空いているどのマスにも置け、置いた後は動きません</translation>
    </message>
    <message>
        <source>Press F12 on a name to read its code.</source>
        <translation>名前の上で F12 を押すと、そのコードを読めます。</translation>
    </message>
    <message>
        <source>Game &gt; Add a Piece writes a new piece for you.</source>
        <translation>「ゲーム &gt; 駒を追加」で新しい駒を作れます。</translation>
    </message>
    <message>
        <source>These pictures are missing or unreadable, so built-in ones stand in for them: %1.</source>
        <translation>次の画像は見つからないか読み込めないため、内蔵の絵で代用しています: %1。</translation>
    </message>
    <message>
        <source>These pictures lie outside the game&apos;s folders, so built-in ones stand in for them: %1.</source>
        <translation>次の画像はゲームのフォルダーの外にあるため、内蔵の絵で代用しています: %1。</translation>
    </message>
    <message>
        <source>It adds %1 to its owner&apos;s %2.</source>
        <translation>%1 を持ち主の %2 に加えます。</translation>
    </message>
    <message>
        <source>It can do the like in other directions.</source>
        <translation>ほかの方向にも同じことができます。</translation>
    </message>
    <message>
        <source>the %1 marked cells</source>
        <translation>印の付いた %1 マス</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>%1 でない</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, in a position from a game.</source>
        <translation>実戦の局面での %1 です。</translation>
    </message>
    <message>
        <source>%1, on an empty board.</source>
        <translation>ほかに駒がないときの %1 です。</translation>
    </message>
    <message>
        <source>%1, at the start of the game.</source>
        <translation>初期配置での %1 です。</translation>
    </message>
    <message>
        <source>%1, among %2 other pieces.</source>
        <translation>ほかに %2 個の駒があるときの %1 です。</translation>
    </message>
    <message>
        <source>%1, with %2.</source>
        <translation>%2 があるときの %1 です。</translation>
    </message>
    <message>
        <source>The last move was from %1 to %2.</source>
        <translation>直前の手は %1 から %2 へ動きました。</translation>
    </message>
    <message>
        <source>The last move ended on %1.</source>
        <translation>直前の手は %1 へ動きました。</translation>
    </message>
    <message>
        <source>The last move began on %1.</source>
        <translation>直前の手は %1 から動きました。</translation>
    </message>
    <message>
        <source>%1 stands at %2.</source>
        <translation>%1 は %2 です。</translation>
    </message>
    <message>
        <source>It can move to %1.</source>
        <translation>%1 へ動けます。</translation>
    </message>
    <message>
        <source>It can leap to %1, over anything.</source>
        <translation>途中に駒があっても %1 へ跳べます。</translation>
    </message>
    <message>
        <source>It can be placed on %1.</source>
        <translation>%1 に置けます。</translation>
    </message>
    <message>
        <source>It takes as it moves.</source>
        <translation>動けるマスの駒を取れます。</translation>
    </message>
    <message>
        <source>It takes by moving to %1.</source>
        <translation>%1 へ動いて駒を取れます。</translation>
    </message>
    <message>
        <source>It takes on %1 without moving.</source>
        <translation>動かずに %1 の駒を取れます。</translation>
    </message>
    <message>
        <source>A move to %1 takes what is on %2.</source>
        <translation>%1 へ動くと、%2 の駒を取ります。</translation>
    </message>
    <message>
        <source>A move to %1 changes what is on %2.</source>
        <translation>%1 へ動くと、%2 の駒が変化します。</translation>
    </message>
    <message>
        <source>A move to %1 also brings the piece on %2 to %3.</source>
        <translation>%1 へ動くと、%2 の駒も %3 へ動きます。</translation>
    </message>
    <message>
        <source>Its other moves here do the like.</source>
        <translation>ここでのほかの手も同様です。</translation>
    </message>
    <message>
        <source>On %1 of these cells it can become %2.</source>
        <translation>このうち %1 マスでは %2 に成れます。</translation>
    </message>
    <message>
        <source>On %1 it can become %2.</source>
        <translation>%1 では %2 に成れます。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>Such a move is of the kind %1, which has priority.</source>
        <translation>この手の種類は %1 で、ほかの手より優先されます。</translation>
    </message>
    <message>
        <source>It can act where it stands: %1.</source>
        <translation>その場で行動できます: %1。</translation>
    </message>
    <message>
        <source>It can act where it stands.</source>
        <translation>その場で行動できます。</translation>
    </message>
    <message>
        <source>It may then have a further move in the same turn.</source>
        <translation>その後、同じ手番で続けて動けることがあります。</translation>
    </message>
    <message>
        <source>On an empty board it can be placed on any cell.</source>
        <translation>何もない盤では、どのマスにも置けます。</translation>
    </message>
    <message>
        <source>Some of its rules gave no move that shows on the board in any position that was tried, and are not drawn: %1 in all.</source>
        <translation>試したどの局面でも盤に現れる手を生成しなかったルールが %1 個あり、図にはしていません。</translation>
    </message>
    <message>
        <source>It has further kinds of move, which are not drawn: %1.</source>
        <translation>図にしていない動きが、ほかに %1 種類あります。</translation>
    </message>
    <message>
        <source>Its rules are too long to try in full, so it may do more.</source>
        <translation>ルールが長く、すべては試せていません。ほかにもできることがあるかもしれません。</translation>
    </message>
    <message>
        <source>it is not so that %1</source>
        <translation>「%1」が成り立たない</translation>
    </message>
    <message>
        <source>%1 has no move</source>
        <translation>%1 に指せる手がない</translation>
    </message>
    <message>
        <source>%1&apos;s %2 is checkmated</source>
        <translation>%1 の %2 が詰んだ</translation>
    </message>
    <message>
        <source>%1 brings about the same position a third time</source>
        <translation>%1 の手で同じ局面が 3 回目になった</translation>
    </message>
    <message>
        <source>%1&apos;s %2 is taken</source>
        <translation>%1 の %2 が取られた</translation>
    </message>
    <message>
        <source>%1 has no pieces left</source>
        <translation>%1 の駒がなくなった</translation>
    </message>
    <message>
        <source>the number of %1&apos;s pieces is %2</source>
        <translation>%1 の駒が %2 個になった</translation>
    </message>
    <message>
        <source>%1 has no %2 left</source>
        <translation>%1 の %2 がなくなった</translation>
    </message>
    <message>
        <source>%1 has exactly %3 of %2</source>
        <translation>%1 の %2 がちょうど %3 個になった</translation>
    </message>
    <message>
        <source>no pieces are left</source>
        <translation>駒がすべてなくなった</translation>
    </message>
    <message>
        <source>the number of all pieces is %1</source>
        <translation>駒が全部で %1 個になった</translation>
    </message>
    <message>
        <source>no %1 is left</source>
        <translation>%1 がすべてなくなった</translation>
    </message>
    <message>
        <source>there are exactly %2 of %1</source>
        <translation>%1 がちょうど %2 個になった</translation>
    </message>
    <message>
        <source>an enemy %1</source>
        <translation>敵の %1</translation>
    </message>
    <message>
        <source>anyone&apos;s %1</source>
        <translation>誰かの %1</translation>
    </message>
    <message>
        <source>a %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>anything but %1</source>
        <translation>%1 以外</translation>
    </message>
    <message>
        <source>a cell of “%1”</source>
        <translation>「%1」のどれかのマス</translation>
    </message>
    <message>
        <source>%1 has %2 on %3</source>
        <translation>%1 から見て %3 に %2 がある</translation>
    </message>
    <message>
        <source>%1 has an unbroken chain that joins %2</source>
        <translation>%1 の駒が %2 を切れ目なくつないだ</translation>
    </message>
    <message>
        <source>%1 has %2 in a row (%3)</source>
        <translation>%1 の %3 が %2 個並んだ</translation>
    </message>
    <message>
        <source>%1 has %2 with %3 next to it, in the direction “%4”</source>
        <translation>%1 から見て %2 の「%4」方向の隣に %3 がある</translation>
    </message>
    <message>
        <source>%1 has a pattern of %2 cells, with %3</source>
        <translation>%1 から見て %3 が %2 マスの決まった形に並んだ</translation>
    </message>
    <message>
        <source>%1 is set</source>
        <translation>%1 が設定されている</translation>
    </message>
    <message>
        <source>%1 holds</source>
        <translation>%1 が成り立つ</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 が %2 である</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 が %2 より小さい</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 が %2 以下である</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 が %2 より大きい</translation>
    </message>
    <message>
        <source>%1 has reached %2</source>
        <translation>%1 が %2 に達した</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation>%1 の %2</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>各プレイヤー</translation>
    </message>
    <message>
        <source>that player</source>
        <translation>自分</translation>
    </message>
    <message>
        <source>a player</source>
        <translation>いずれかのプレイヤー</translation>
    </message>
    <message>
        <source>%1 wins when %2.</source>
        <translation>%1 は、%2とき、勝ちになります。</translation>
    </message>
    <message>
        <source>%1 loses when %2.</source>
        <translation>%1 は、%2とき、負けになります。</translation>
    </message>
    <message>
        <source>It is a draw when %1.</source>
        <translation>%1とき、引き分けになります。</translation>
    </message>
    <message>
        <source>When %1, whoever has the most pieces wins.</source>
        <translation>%1とき、駒が最も多いプレイヤーの勝ちになります。</translation>
    </message>
    <message>
        <source>For %1, “%2” is %3.</source>
        <translation>%1 にとっての「%2」は %3 です。</translation>
    </message>
    <message>
        <source>The game ends because %1.</source>
        <translation>%1ため、終局です。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 と %2</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1、かつ %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 または %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>It has no moves of its own.</source>
        <translation>この駒自身の動きはありません。</translation>
    </message>
    <message>
        <source>Once it is placed, it has no moves of its own.</source>
        <translation>置いた後は、この駒自身の動きはありません。</translation>
    </message>
    <message>
        <source>It can be hidden from the other players.</source>
        <translation>ほかのプレイヤーから見えなくなることがあります。</translation>
    </message>
    <message>
        <source>The pieces</source>
        <translation>駒の説明</translation>
    </message>
    <message>
        <source>The diagrams were found by trying the rules out. A dot is a move, and a diamond a leap over anything. Corners mark a capture by moving there, and a crosshair a capture without moving. A cross is a piece that is taken on the way, and a dotted ring one that changes.</source>
        <translation>図は、ルールを実際に動かして求めたものです。点は移動、ひし形は途中の駒に関係なく跳ぶ動きです。四隅の印はそこへ動いて取ること、照準は動かずに取ることを示します。×は途中で取られる駒、点線の輪は変化する駒です。</translation>
    </message>
    <message>
        <source>The cells that a piece covers are tinted.</source>
        <translation>駒の影響が及ぶマスには色を付けています。</translation>
    </message>
    <message>
        <source>Other pieces</source>
        <translation>そのほかの駒</translation>
    </message>
    <message>
        <source>These never move by themselves: %1.</source>
        <translation>次の駒は自分では動きません: %1。</translation>
    </message>
    <message>
        <source>The file says nothing of these: %1.</source>
        <translation>次の駒は、ファイルに説明がありません: %1。</translation>
    </message>
    <message>
        <source>The rules use these as markers: %1.</source>
        <translation>次の駒は、ルールが目印として使います: %1。</translation>
    </message>
    <message>
        <source>The players, in the order of their first turns: %1.</source>
        <translation>プレイヤーは、最初の手番の順に %1 です。</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>駒</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>盤上</translation>
    </message>
    <message>
        <source>In the pool</source>
        <translation>持ち駒</translation>
    </message>
    <message>
        <source>Each player starts with %2 %1.</source>
        <translation>各プレイヤーの %1 は %2 から始まります。</translation>
    </message>
    <message>
        <source>%1 starts at %2.</source>
        <translation>%1 は %2 から始まります。</translation>
    </message>
    <message>
        <source>In a turn</source>
        <translation>手番にすること</translation>
    </message>
    <message>
        <source>A player may pass.</source>
        <translation>パスができます。</translation>
    </message>
    <message>
        <source>A player who has no move passes.</source>
        <translation>指せる手がないプレイヤーはパスします。</translation>
    </message>
    <message>
        <source>Some kinds of move must be made if they can. In order of priority, they are %1.</source>
        <translation>指せるなら必ず指さなければならない種類の手があります。優先される順に %1 です。</translation>
    </message>
    <message>
        <source>A player must take as many pieces as possible.</source>
        <translation>できるだけ多くの駒を取らなければなりません。</translation>
    </message>
    <message>
        <source>A chain of moves may be broken off.</source>
        <translation>続けて動く手は、途中でやめることができます。</translation>
    </message>
    <message>
        <source>A piece that is taken goes into a pool, off the board.</source>
        <translation>取られた駒は盤から外れ、持ち駒になります。</translation>
    </message>
    <message>
        <source>Some moves are left to chance, or made by the rules themselves.</source>
        <translation>偶然で決まる手や、ルールが自動的に指す手があります。</translation>
    </message>
    <message>
        <source>The real rules are in the plug-in %1, so no moves can be shown.</source>
        <translation>本当のルールはプラグイン %1 の中にあるため、動きは示せません。</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>終局</translation>
    </message>
    <message>
        <source>The shop</source>
        <translation>ショップ</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>品目</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>These are the prices at the start of the game.</source>
        <translation>対局開始時の価格です。</translation>
    </message>
    <message>
        <source>free</source>
        <translation>無料</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>バリアント</translation>
    </message>
    <message>
        <source>The same file also holds %1, which this book does not describe.</source>
        <translation>同じファイルには %1 もありますが、このルールブックでは説明していません。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>戦略</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歴史</translation>
    </message>
    <message>
        <source>About the pictures</source>
        <translation>画像について</translation>
    </message>
    <message>
        <source>%1 needs a capital letter after it, such as W, F or N</source>
        <translation>%1 の後には W、F、N などの大文字が必要です</translation>
    </message>
    <message>
        <source>%1 is not understood. The letters are %2</source>
        <translation>%1 は解釈できません。使える文字は %2 です</translation>
    </message>
    <message>
        <source>A range can be at most %1. With 0, it has no limit</source>
        <translation>距離は %1 までです。0 なら無制限です</translation>
    </message>
    <message>
        <source>Only one of n, j, p and g can stand before a capital</source>
        <translation>大文字の前に置けるのは n、j、p、g のうち 1 つだけです</translation>
    </message>
    <message>
        <source>In %1, a hop needs a slide of any length, as in pR or gQ</source>
        <translation>%1: 飛び越す動きには、pR や gQ のように距離に制限のない走りが必要です</translation>
    </message>
    <message>
        <source>In %1, j needs a leap over one cell: D, N or A</source>
        <translation>%1: j には、1 マスを越えて跳ぶ D、N、A のどれかが必要です</translation>
    </message>
    <message>
        <source>In %1, h must follow f, b, l or r, or come before l or r</source>
        <translation>%1: h は f、b、l、r の後か、l、r の前に書きます</translation>
    </message>
    <message>
        <source>Slides in any direction</source>
        <translation>どの方向にも走ります</translation>
    </message>
    <message>
        <source>Slides straight, or leaps like a knight</source>
        <translation>縦横に走るか、ナイトのように跳びます</translation>
    </message>
    <message>
        <source>Slides diagonally, or leaps like a knight</source>
        <translation>斜めに走るか、ナイトのように跳びます</translation>
    </message>
    <message>
        <source>Slides straight</source>
        <translation>縦横に走ります</translation>
    </message>
    <message>
        <source>Slides diagonally</source>
        <translation>斜めに走ります</translation>
    </message>
    <message>
        <source>Leaps one step straight and one diagonally, over anything</source>
        <translation>縦横に 1 歩、斜めに 1 歩進んだマスへ、途中の駒を越えて跳びます</translation>
    </message>
    <message>
        <source>Steps in any direction, but never into check</source>
        <translation>どの方向にも 1 歩進みますが、王手のかかるマスへは動けません</translation>
    </message>
    <message>
        <source>Steps forwards, and captures to either side of that</source>
        <translation>前へ 1 歩進み、その左右のマスの駒を取ります</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>チェス</translation>
    </message>
    <message>
        <source>Shogi</source>
        <translation>将棋</translation>
    </message>
    <message>
        <source>Draughts</source>
        <translation>チェッカー</translation>
    </message>
    <message>
        <source>Placing and connecting</source>
        <translation>置いてつなぐゲーム</translation>
    </message>
    <message>
        <source>Energy chess</source>
        <translation>エナジーチェス</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六角形</translation>
    </message>
    <message>
        <source>Checkmate the other king. A pawn that reaches the far edge promotes.</source>
        <translation>相手のキングを詰ませます。いちばん奥に着いたポーンは成ります。</translation>
    </message>
    <message>
        <source>Take or block all of the other side&apos;s pieces. Jumping is compulsory, and a man who reaches the far edge is crowned.</source>
        <translation>相手の駒をすべて取るか、動けなくします。取れる駒は必ず取ります。いちばん奥に着いた駒はキングになります。</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>円筒</translation>
    </message>
    <message>
        <source>Checkmate the other king. The left and right edges of the board are joined.</source>
        <translation>相手のキングを詰ませます。盤の左右の端はつながっています。</translation>
    </message>
    <message>
        <source>Checkmate the other king. A piece that you capture becomes yours, to drop on an empty square. To give mate by dropping a pawn loses.</source>
        <translation>相手の玉を詰ませます。取った駒は持ち駒になり、空いているマスに打てます。打ち歩詰めは負けです。</translation>
    </message>
    <message>
        <source>Rhombus of hexagons</source>
        <translation>六角形のマスのひし形</translation>
    </message>
    <message>
        <source>Take turns to place a stone. Red joins the top edge to the bottom with a chain, and Blue the left edge to the right.</source>
        <translation>交互に石を置きます。Red は上下の辺を、Blue は左右の辺を、石でつなぎます。</translation>
    </message>
    <message>
        <source>Triangle of hexagons</source>
        <translation>六角形のマスの三角形</translation>
    </message>
    <message>
        <source>Take turns to place a stone. The first to join all three edges with one group wins.</source>
        <translation>交互に石を置きます。ひとつながりの石で 3 辺を先につないだほうが勝ちです。</translation>
    </message>
    <message>
        <source>Take turns to place a stone. The first with five in a row wins. On a board of 5 it takes four, and on a smaller one three.</source>
        <translation>交互に石を置きます。先に 5 つ並べたほうが勝ちです。5 路の盤では 4 つ、それより小さい盤では 3 つです。</translation>
    </message>
    <message>
        <source>The board starts empty. Generators make energy, and energy buys everything else.</source>
        <translation>何もない盤から始めます。ジェネレーターがエネルギーを生み、ほかのものはすべてエネルギーで買います。</translation>
    </message>
    <message>
        <source>This game is made by a macro or in an included file, so a piece cannot be written into it</source>
        <translation>このゲームはマクロかインクルードファイルで作られているため、駒を書き込めません</translation>
    </message>
    <message>
        <source>The board lacks some directions that this piece needs, and is in an included file</source>
        <translation>この駒に必要な方向が盤になく、盤はインクルードファイルの中にあります</translation>
    </message>
    <message>
        <source>Give the piece a name</source>
        <translation>駒に名前を付けてください</translation>
    </message>
    <message>
        <source>A name is one word, without brackets, quotes, $, ; or full-width letters</source>
        <translation>名前は 1 語にしてください。括弧、引用符、$、;、全角の英数字は使えません</translation>
    </message>
    <message>
        <source>The game already has a piece named %1</source>
        <translation>%1 という名前の駒はすでにあります</translation>
    </message>
    <message>
        <source>%1 already means something else</source>
        <translation>%1 はすでに別の意味で使われています</translation>
    </message>
    <message>
        <source>Click its moves on the diagram, or type them</source>
        <translation>図で動きをクリックするか、記法で入力してください</translation>
    </message>
    <message>
        <source>The board has no position to draw, or is over %1 pixels across</source>
        <translation>盤に描くマスがないか、大きさが %1 ピクセルを超えています</translation>
    </message>
    <message>
        <source>The rules name no way to win or lose.</source>
        <translation>ルールに勝ち負けの条件がありません。</translation>
    </message>
    <message>
        <source>In energy chess, a new piece steps, leaps or slides, and takes as it moves</source>
        <translation>エナジーチェスに追加できる駒は、1 歩進むか、跳ぶか、走るもので、動いた先の駒を取ります</translation>
    </message>
    <message>
        <source>These rules use the extension, which Zillions cannot load</source>
        <translation>このルールは拡張を使っているため、Zillions では読めません</translation>
    </message>
    <message>
        <source>The real rules are in the plug-in %1</source>
        <translation>本当のルールはプラグイン %1 の中にあります</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::MoveSketch</name>
    <message>
        <source>Diagram of the moves</source>
        <translation>動きの図</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::NewGameDialog</name>
    <message>
        <source>My game</source>
        <translation>わたしのゲーム</translation>
    </message>
    <message>
        <source>Design a New Game</source>
        <translation>新しいゲームを作る</translation>
    </message>
    <message>
        <source>&amp;Family:</source>
        <translation>系統(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Board:</source>
        <translation>盤(&amp;B):</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>大きさ(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>タイトル(&amp;T):</translation>
    </message>
    <message>
        <source>%1 to a side</source>
        <translation>1 辺 %1 マス</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::NewPieceDialog</name>
    <message>
        <source>The rules have errors, so their pieces are not known.</source>
        <translation>ルールにエラーがあるため、駒の種類が分かりません。</translation>
    </message>
    <message>
        <source>A piece can be added in this way only if the board is a flat grid of squares or hexagons.</source>
        <translation>この方法で駒を追加できるのは、盤が正方形か六角形のマスの平らなグリッドのときだけです。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Way of moving</source>
        <translation>動き方</translation>
    </message>
    <message>
        <source>Step or leap</source>
        <translation>1 歩または跳ぶ</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>走る</translation>
    </message>
    <message>
        <source>Leap that can be blocked</source>
        <translation>跳ぶ（途中に駒があると不可）</translation>
    </message>
    <message>
        <source>Hop, then slide on</source>
        <translation>飛び越して走る</translation>
    </message>
    <message>
        <source>Hop to just beyond</source>
        <translation>飛び越してすぐ先へ</translation>
    </message>
    <message>
        <source>Moving or taking</source>
        <translation>動くか、取るか</translation>
    </message>
    <message>
        <source>Move or take</source>
        <translation>動く・取る</translation>
    </message>
    <message>
        <source>Only move</source>
        <translation>動くだけ</translation>
    </message>
    <message>
        <source>Only take</source>
        <translation>取るだけ</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>All round</source>
        <translation>全方向</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>1 方向</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>持ち主</translation>
    </message>
    <message>
        <source>Pawns can &amp;promote to it</source>
        <translation>ポーンがこの駒に成れる(&amp;P)</translation>
    </message>
    <message>
        <source>Add a Piece</source>
        <translation>駒を追加</translation>
    </message>
    <message>
        <source>Type a name, or pick a known piece</source>
        <translation>名前を入力するか、既存の駒を選択</translation>
    </message>
    <message>
        <source>Such as BN or fmWfcF, or click the diagram</source>
        <translation>BN や fmWfcF と入力するか、図をクリック</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Betza:</source>
        <translation>Betza 記法(&amp;B):</translation>
    </message>
    <message>
        <source>A click adds this move, and a second click removes it:</source>
        <translation>クリックでこの動きを追加し、もう一度クリックで削除:</translation>
    </message>
    <message>
        <source>Both sides alike</source>
        <translation>両方の陣営</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>持ち主(&amp;F):</translation>
    </message>
    <message>
        <source>Click where it starts. It replaces the piece that is there.</source>
        <translation>初期配置のマスをクリックしてください。そこにある駒は置き換えられます。</translation>
    </message>
    <message>
        <source>The board has no symmetry, so forwards is up for both sides.</source>
        <translation>盤に symmetry の指定がないため、どちらの陣営も上が前になります。</translation>
    </message>
    <message>
        <source>The rules have changed meanwhile. Cancel, and begin again.</source>
        <translation>途中でルールが変更されました。キャンセルしてやり直してください。</translation>
    </message>
    <message>
        <source>P&amp;rice in the shop:</source>
        <translation>ショップでの価格(&amp;R):</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::SetupView</name>
    <message>
        <source>Starting position</source>
        <translation>初期配置</translation>
    </message>
</context>
</TS>
