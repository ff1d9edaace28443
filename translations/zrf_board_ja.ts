<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>karakuri::Message</name>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>Write a board game&apos;s rules, and play it.</source>
        <translation>ボードゲームのルールを書いて、そのまま遊べます。</translation>
    </message>
    <message>
        <source>Energy chess</source>
        <translation>エナジーチェス</translation>
    </message>
    <message>
        <source>A war game with an economy and hidden units.</source>
        <translation>経済と隠れたユニットのあるウォーゲーム。</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>チェス</translation>
    </message>
    <message>
        <source>With castling, en passant and promotion.</source>
        <translation>キャスリング、アンパッサン、プロモーションに対応。</translation>
    </message>
    <message>
        <source>English draughts</source>
        <translation>チェッカー</translation>
    </message>
    <message>
        <source>Compulsory chains of jumps.</source>
        <translation>取れる駒は続けて取らなければなりません。</translation>
    </message>
    <message>
        <source>Reversi</source>
        <translation>リバーシ</translation>
    </message>
    <message>
        <source>Trap rows of discs and turn them over.</source>
        <translation>石をはさんで裏返します。</translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation>ブレイクスルー</translation>
    </message>
    <message>
        <source>A race of pawns to the far row.</source>
        <translation>ポーンで相手の最終列を目指す競争。</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>四目並べ</translation>
    </message>
    <message>
        <source>Four in a line on an upright board.</source>
        <translation>立てた盤に 4 つ並べます。</translation>
    </message>
    <message>
        <source>Tic-tac-toe</source>
        <translation>三目並べ</translation>
    </message>
    <message>
        <source>The smallest game, and the first to read.</source>
        <translation>いちばん小さなゲーム。最初に読むならこれ。</translation>
    </message>
    <message>
        <source>Fog chess</source>
        <translation>霧のチェス</translation>
    </message>
    <message>
        <source>Chess in which you see only where you can move.</source>
        <translation>動ける範囲しか見えないチェス。</translation>
    </message>
    <message>
        <source>Sainome-kuzushi</source>
        <translation>サイノメクズシ</translation>
    </message>
    <message>
        <source>One die and a heap of stones.</source>
        <translation>サイコロ 1 個と石の山で遊びます。</translation>
    </message>
    <message>
        <source>Learning was cancelled, and has changed nothing.</source>
        <translation>学習を中止しました。何も変更されていません。</translation>
    </message>
    <message>
        <source>%1 They cannot be saved: %2</source>
        <translation>%1ただし保存できません: %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>First position</source>
        <translation>初期配置</translation>
    </message>
    <message>
        <source>It has no moves of its own.</source>
        <translation>この駒自身の動きはありません。</translation>
    </message>
    <message>
        <source>Minishogi</source>
        <translation>5五将棋</translation>
    </message>
    <message>
        <source>Shogi on five squares by five.</source>
        <translation>5×5 の盤で指す将棋。</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>ヘックス</translation>
    </message>
    <message>
        <source>Join your two edges with a chain.</source>
        <translation>自分の 2 辺を石でつなぎます。</translation>
    </message>
    <message>
        <source>Capablanca chess</source>
        <translation>カパブランカ・チェス</translation>
    </message>
    <message>
        <source>Ten files, and two fairy pieces.</source>
        <translation>横 10 列の盤と、2 種類の変則駒。</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>新しいゲーム…</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::BoardView</name>
    <message>
        <source>Game board</source>
        <translation>ゲーム盤</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::Coach</name>
    <message>
        <source>The warning sign means that your piece on %1 can be taken.</source>
        <translation>警告マークは、%1 の自分の駒が取られるおそれがあることを示します。</translation>
    </message>
    <message>
        <source>To buy, click something in the shop that is not dimmed, and then a lit cell.</source>
        <translation>買うには、ショップで暗くなっていない品物をクリックし、光ったマスをクリックします。</translation>
    </message>
    <message>
        <source>To move, click one of your pieces and then a marked cell.</source>
        <translation>動かすには、自分の駒をクリックし、印の付いたマスをクリックします。</translation>
    </message>
    <message>
        <source>One of your pieces can take without moving. Click it, and look for the crosshair.</source>
        <translation>動かずに敵を取れる駒があります。その駒をクリックして、照準の印を探してください。</translation>
    </message>
    <message>
        <source>The shaded cells lie outside your %1, so things may be hidden there.</source>
        <translation>暗いマスは自分の %1 の外なので、何かが隠れているかもしれません。</translation>
    </message>
    <message>
        <source>The plainly tinted cells are your %1, and the striped ones are the enemy&apos;s.</source>
        <translation>無地の色のマスは自分の %1、しま模様のマスは敵のものです。</translation>
    </message>
    <message>
        <source>The cells under a net are in the %1 of both sides.</source>
        <translation>網目のマスは、双方の %1 に入っています。</translation>
    </message>
    <message>
        <source>Click an enemy piece, such as the one on %1, to see what it can do.</source>
        <translation>%1 などにいる敵の駒をクリックすると、その駒にできることが分かります。</translation>
    </message>
    <message>
        <source>You can afford: %1. %2</source>
        <translation>%1 を買えます。%2</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::Commentary</name>
    <message>
        <source>This is %1&apos;s view.</source>
        <translation>%1 の視点です。</translation>
    </message>
    <message>
        <source>Hand Over to %1</source>
        <translation>%1 に交代</translation>
    </message>
    <message>
        <source>This is %1&apos;s view. To move for %2, choose another view.</source>
        <translation>%1 の視点です。%2 の手を指すには、別の視点を選んでください。</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>なぜ指せない？</translation>
    </message>
    <message>
        <source>Stopped in the rules.</source>
        <translation>ルールの途中で停止しています。</translation>
    </message>
    <message>
        <source>This code runs for %1 on %2. The cursor is on %3.</source>
        <translation>%2 の %1 のコードを実行中です。カーソルは %3 にあります。</translation>
    </message>
    <message>
        <source>This game cannot be played here.</source>
        <translation>このゲームはここでは遊べません。</translation>
    </message>
    <message>
        <source>Its real rules are in the Windows plug-in %1, which is never loaded.</source>
        <translation>本当のルールは Windows 用プラグイン %1 の中にあり、これを読み込むことはありません。</translation>
    </message>
    <message>
        <source>The rules have failed.</source>
        <translation>ルールの実行に失敗しました。</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新しい対局</translation>
    </message>
    <message>
        <source>Press F5, or just begin to play.</source>
        <translation>F5 を押すか、そのまま指し始めてください。</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 が考えています…</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>%1 の手番です。</translation>
    </message>
    <message>
        <source>%1 is in check.</source>
        <translation>%1 に王手がかかっています。</translation>
    </message>
    <message>
        <source>A move made here starts a new line.</source>
        <translation>ここで指すと、新しい変化になります。</translation>
    </message>
    <message>
        <source>This piece must go on.</source>
        <translation>この駒を続けて動かしてください。</translation>
    </message>
    <message>
        <source>This piece may go on, or you can end the turn.</source>
        <translation>この駒を続けて動かすか、手番を終えてください。</translation>
    </message>
    <message>
        <source>%1 cannot be bought now; click a cell to see why. %2</source>
        <translation>%1 は今は買えません。マスをクリックすると理由が分かります。%2</translation>
    </message>
    <message>
        <source>Click a lit cell to buy %1. %2</source>
        <translation>光っているマスをクリックすると %1 を買います。%2</translation>
    </message>
    <message>
        <source>There is nothing to do but pass.</source>
        <translation>パスするしかありません。</translation>
    </message>
    <message>
        <source>There is nothing more to do but end the turn.</source>
        <translation>あとは手番を終えるだけです。</translation>
    </message>
    <message>
        <source>Buy from the shop, and then move a piece or end the turn. %1</source>
        <translation>ショップで買い物をしてから、駒を動かすか手番を終えてください。%1</translation>
    </message>
    <message>
        <source>Go to Line %1</source>
        <translation>%1 行目へ</translation>
    </message>
    <message>
        <source>It has no move here.</source>
        <translation>ここでは動けません。</translation>
    </message>
    <message>
        <source>The dark marks are its moves, and the red ones where it takes.</source>
        <translation>暗い印は動けるマス、赤い印は取れるマスです。</translation>
    </message>
    <message>
        <source>%1 on %2.</source>
        <translation>%2 の %1 です。</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>次のステージへ</translation>
    </message>
    <message>
        <source>Next Tip</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Click where the piece is to go.</source>
        <translation>駒の行き先をクリックしてください。</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::GameAssets</name>
    <message>
        <source>Folder of Stock Images and Sounds…</source>
        <translation>標準の画像とサウンドのフォルダー…</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::GameAutosave</name>
    <message>
        <source>The game is back where you left it.</source>
        <translation>前回の対局を再開しました。</translation>
    </message>
    <message>
        <source>Some lines of the last game cannot be played again. They are still kept.</source>
        <translation>前回の対局に再生できない手順があります。その手順も保存されたままです。</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::GameCommands</name>
    <message>
        <source>&amp;New Game</source>
        <translation>新しい対局(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open Game…</source>
        <translation>棋譜を開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save Game…</source>
        <translation>棋譜を保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Open the So&amp;lution</source>
        <translation>解答を開く(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Edit Position…</source>
        <translation>局面を編集(&amp;E)…</translation>
    </message>
    <message>
        <source>Take Bac&amp;k Move</source>
        <translation>一手戻す(&amp;K)</translation>
    </message>
    <message>
        <source>Offer a &amp;Draw</source>
        <translation>引き分けを提案(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Resign</source>
        <translation>投了(&amp;R)</translation>
    </message>
    <message>
        <source>The solution, %1, is not beside the rules.</source>
        <translation>解答ファイル %1 がルールと同じ場所にありません。</translation>
    </message>
    <message>
        <source>Does %1 resign?</source>
        <translation>%1 は投了しますか？</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 は引き分けを断りました。</translation>
    </message>
    <message>
        <source>%1 offers a draw. Is it accepted?</source>
        <translation>%1 が引き分けを提案しています。受けますか？</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::GameController</name>
    <message>
        <source>The program that plays %1 forfeits the game. %2</source>
        <translation>%1 を受け持つプログラムの反則負けです。%2</translation>
    </message>
    <message>
        <source>The program cannot play %1. %2</source>
        <translation>このプログラムは %1 を受け持てません。%2</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::GamePageWriter</name>
    <message>
        <source>As %1 sees it</source>
        <translation>%1 の視点</translation>
    </message>
    <message>
        <source>Pieces that can be hidden are left out</source>
        <translation>隠れることのある駒は省いています</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>手数: %1</translation>
    </message>
    <message>
        <source>First position</source>
        <translation>開始局面</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>最初へ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>最後へ</translation>
    </message>
    <message>
        <source>Chance: %1%</source>
        <translation>勝率: %1%</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::GamePictures</name>
    <message>
        <source>Drawing each position…</source>
        <translation>各局面を描画中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Save Game as Web Page</source>
        <translation>対局を Web ページとして保存</translation>
    </message>
    <message>
        <source>Save Game as Web Page…</source>
        <translation>対局を Web ページとして保存…</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Web ページ</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::GameTable</name>
    <message>
        <source>The board appears once the rules have no errors.</source>
        <translation>ルールのエラーがなくなると、盤が表示されます。</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::GameWorkbench</name>
    <message>
        <source>Ho&amp;w to Play</source>
        <translation>遊び方(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Variant</source>
        <translation>バリアント(&amp;V)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>バリアント</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>対局</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>&amp;Playtest Lab…</source>
        <translation>テストプレイ・ラボ(&amp;P)…</translation>
    </message>
    <message>
        <source>Le&amp;arning</source>
        <translation>学習(&amp;A)</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Para&amp;meters</source>
        <translation>パラメーター(&amp;M)</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::GroundLegend</name>
    <message>
        <source>Key to the overlays</source>
        <translation>オーバーレイの凡例</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>自分</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>双方</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>視界外</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::HandOverScreen</name>
    <message>
        <source>This game has secrets. Everyone else should look away.</source>
        <translation>このゲームには秘密があります。ほかの人は画面を見ないでください。</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>%1 に交代</translation>
    </message>
    <message>
        <source>Show the Board to %1</source>
        <translation>%1 に盤を見せる</translation>
    </message>
    <message>
        <source>Let the Computer Play %1</source>
        <translation>%1 をコンピューターに任せる</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::HowToPlayPanel</name>
    <message>
        <source>Strategy</source>
        <translation>戦略</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歴史</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::LearningPanel</name>
    <message>
        <source>Piece</source>
        <translation>駒</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>価値</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>What each piece is worth</source>
        <translation>駒の価値</translation>
    </message>
    <message>
        <source>Forget what the computer has learnt about this game?</source>
        <translation>コンピューターがこのゲームについて学習した内容を消去しますか？</translation>
    </message>
    <message>
        <source>How long to learn</source>
        <translation>学習する時間</translation>
    </message>
    <message>
        <source>10 seconds</source>
        <translation>10 秒</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 分</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 分</translation>
    </message>
    <message>
        <source>30 minutes</source>
        <translation>30 分</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Hide Map</source>
        <translation>色を消す</translation>
    </message>
    <message>
        <source>Whose pieces to show</source>
        <translation>どちらの駒を表示するか</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学習する</translation>
    </message>
    <message>
        <source>The board shows what each place adds to its worth (green), or takes from it (purple).</source>
        <translation>盤の色は、そのマスで駒の価値が上がる（緑）か下がる（紫）かを示します。</translation>
    </message>
    <message>
        <source>Studying the rules…</source>
        <translation>ルールを分析しています…</translation>
    </message>
    <message>
        <source>The rules have errors.</source>
        <translation>ルールにエラーがあります。</translation>
    </message>
    <message>
        <source>Nothing is learnt yet, so these worths are guesses from the rules.</source>
        <translation>未学習です。価値はルールからの推定です。</translation>
    </message>
    <message>
        <source>The unit is one %1. Select a piece to see where it likes to stand.</source>
        <translation>単位は %1 です。駒を選ぶと、好むマスを表示します。</translation>
    </message>
    <message>
        <source>It plays by what it learnt from %1 games under earlier rules.</source>
        <translation>以前のルールの %1 局で学習した内容を使っています。</translation>
    </message>
    <message>
        <source>It has learnt from %1 games.</source>
        <translation>%1 局から学習済みです。</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::LiveDiagram</name>
    <message>
        <source>How the piece under the text cursor moves</source>
        <translation>カーソル位置の駒の動き</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::LiveEditBanner</name>
    <message>
        <source>Replay with the Edits</source>
        <translation>編集を反映して再生</translation>
    </message>
    <message>
        <source>Show the Rule</source>
        <translation>ルールを表示</translation>
    </message>
    <message>
        <source>Go On from Before It</source>
        <translation>その手の前から続ける</translation>
    </message>
    <message>
        <source>Go On from This Position</source>
        <translation>この局面から続ける</translation>
    </message>
    <message>
        <source>The rules are as they were earlier.</source>
        <translation>ルールが以前の内容に戻りました。</translation>
    </message>
    <message>
        <source>Save or replay, and the game will be as it was then.</source>
        <translation>保存するか再生すると、対局もそのときの状態に戻ります。</translation>
    </message>
    <message>
        <source>The edited rules have errors.</source>
        <translation>編集後のルールにエラーがあります。</translation>
    </message>
    <message>
        <source>The old rules stay in play.</source>
        <translation>対局は元のルールのままです。</translation>
    </message>
    <message>
        <source>The game goes on under the edited rules.</source>
        <translation>編集後のルールで対局を続けます。</translation>
    </message>
    <message>
        <source>The edited rules allow every move of this line.</source>
        <translation>編集後のルールでも、この手順の手はすべて指せます。</translation>
    </message>
    <message>
        <source>The old rules stay in play until you save or replay.</source>
        <translation>保存するか再生するまでは元のルールのままです。</translation>
    </message>
    <message>
        <source>The edited rules do not allow move %1 by %2: %3</source>
        <translation>編集後のルールでは、%2 の %1 手目を指せません: %3</translation>
    </message>
    <message>
        <source>The reason could give away a secret, so only the all-seeing view shows it</source>
        <translation>理由は秘密を明かすおそれがあるため、審判視点でのみ表示します</translation>
    </message>
    <message>
        <source>The old rules stay in play until you choose. Either way, this game is kept under Moves.</source>
        <translation>選ぶまでは元のルールのままです。どちらを選んでも、この対局は棋譜に残ります。</translation>
    </message>
    <message>
        <source>The edited rules lack something that this position has</source>
        <translation>この局面には、編集後のルールにないものが含まれています</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::MoveListModel</name>
    <message>
        <source>This line</source>
        <translation>現在の手順</translation>
    </message>
    <message>
        <source>%1, to move %2</source>
        <translation>%1（%2 手目まで）</translation>
    </message>
    <message>
        <source>Line with %1. %2</source>
        <translation>%1. %2 の変化</translation>
    </message>
    <message>
        <source>%1 (other rules)</source>
        <translation>%1（別のルール）</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始局面</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>指し手</translation>
    </message>
    <message>
        <source>What Happened</source>
        <translation>起きたこと</translation>
    </message>
    <message>
        <source>%1 does something out of sight.</source>
        <translation>%1 が見えないところで何かをしました。</translation>
    </message>
    <message>
        <source>Algebraic Notation</source>
        <translation>代数式表記</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::MovesPanel</name>
    <message>
        <source>The lines of play that have been tried</source>
        <translation>これまでに試した手順</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>指し手を入力</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>最初へ</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>一手戻る</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>一手進む</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>最後へ</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::Narration</name>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <translation>%1 が %2 から %3 へ動きました。</translation>
    </message>
    <message>
        <source>%1 enters on %2.</source>
        <translation>%1 が %2 に置かれました。</translation>
    </message>
    <message>
        <source>%1 on %2 is lost.</source>
        <translation>%2 の %1 が失われました。</translation>
    </message>
    <message>
        <source>%2 now holds %1.</source>
        <translation>%2 の駒が %1 になりました。</translation>
    </message>
    <message>
        <source>%1 comes into sight on %2.</source>
        <translation>%2 に %1 が見えました。</translation>
    </message>
    <message>
        <source>%1 on %2 goes out of sight.</source>
        <translation>%2 の %1 が見えなくなりました。</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::OpponentPanel</name>
    <message>
        <source>H&amp;int</source>
        <translation>ヒント(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Move Now</source>
        <translation>すぐ指す(&amp;M)</translation>
    </message>
    <message>
        <source>Play It</source>
        <translation>この手を指す</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>評価値</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Best line</source>
        <translation>読み筋</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考慮中…</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>おすすめ: %1</translation>
    </message>
    <message>
        <source>The last search</source>
        <translation>直前の探索</translation>
    </message>
    <message>
        <source>Give a side to the computer, or ask for a hint.</source>
        <translation>どちらかをコンピューターに任せるか、ヒントを求めてください。</translation>
    </message>
    <message>
        <source>Secret, since this game hides pieces</source>
        <translation>駒を隠すゲームのため非公開です</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Moves in brackets rest on a guess at what is hidden.</source>
        <translation>括弧内の手は、隠れた駒の推測に基づいています。</translation>
    </message>
    <message>
        <source>%1, with %2 moves tried</source>
        <translation>%1（%2 手を探索）</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::ParametersPanel</name>
    <message>
        <source>From the Start</source>
        <translation>初手から</translation>
    </message>
    <message>
        <source>Play this game’s moves again with the new values</source>
        <translation>新しい値で、この対局の手を指し直します</translation>
    </message>
    <message>
        <source>From This Turn</source>
        <translation>この手番から</translation>
    </message>
    <message>
        <source>Go on from the position on the board with the new values</source>
        <translation>新しい値で、盤の局面から続けます</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>元の値へ</translation>
    </message>
    <message>
        <source>Show the values of the rules again</source>
        <translation>ルールに書かれた値の表示に戻します</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>These rules have no parameters. With (extensions 1), a game can declare one: (parameter size 8 &quot;Its help&quot;)</source>
        <translation>このルールにはパラメーターがありません。(extensions 1) があれば、次のように宣言できます: (parameter size 8 &quot;説明&quot;)</translation>
    </message>
    <message>
        <source>This game has values of its own, so the change applies to the next.</source>
        <translation>この対局には専用の値があるため、変更は次の対局から有効になります。</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::PlayMode</name>
    <message>
        <source>Your side</source>
        <translation>自分が持つ側</translation>
    </message>
    <message>
        <source>Starts a new game in which the computer plays the other sides</source>
        <translation>ほかの側をコンピューターが受け持つ、新しい対局を始めます</translation>
    </message>
    <message>
        <source>The computer&apos;s level</source>
        <translation>コンピューターの強さ</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1 を持つ</translation>
    </message>
    <message>
        <source>No computer</source>
        <translation>コンピューターなし</translation>
    </message>
    <message>
        <source>If you end the turn now, you lose at once. End it all the same?</source>
        <translation>いま手番を終えると、すぐに負けます。それでも終えますか？</translation>
    </message>
    <message>
        <source>This move loses at once. Play it all the same?</source>
        <translation>この手を指すと、すぐに負けます。それでも指しますか？</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::PlayerCard</name>
    <message>
        <source>Who plays %1</source>
        <translation>%1 の担当</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>Program…</source>
        <translation>プログラム…</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::PositionEditor</name>
    <message>
        <source>Edit Position</source>
        <translation>局面の編集</translation>
    </message>
    <message>
        <source>Whose pieces to place</source>
        <translation>置く駒の持ち主</translation>
    </message>
    <message>
        <source>Attributes of the selected piece</source>
        <translation>選択した駒の属性</translation>
    </message>
    <message>
        <source>Positions (*.position)</source>
        <translation>局面 (*.position)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>C&amp;lear Board</source>
        <translation>盤を空にする(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;First Position</source>
        <translation>初期配置(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Position</source>
        <translation>局面を開く</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Position</source>
        <translation>局面を保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>&amp;Play from Here</source>
        <translation>ここから対局(&amp;P)</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Select a piece, or drag it elsewhere</source>
        <translation>駒を選択します。ドラッグで移動できます</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Remove a piece. A right click does the same</source>
        <translation>駒を取り除きます。右クリックでも同じです</translation>
    </message>
    <message>
        <source>Could not open %1: %2</source>
        <translation>%1 を開けませんでした: %2</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::PositionForm</name>
    <message>
        <source>The piece that is in the middle of a chain of partial moves</source>
        <translation>連続する部分手の途中にある駒</translation>
    </message>
    <message>
        <source>The type of move with which it must go on</source>
        <translation>続けて指す手の種類</translation>
    </message>
    <message>
        <source>&amp;Turn:</source>
        <translation>手番(&amp;T):</translation>
    </message>
    <message>
        <source>Last move:</source>
        <translation>直前の手:</translation>
    </message>
    <message>
        <source>Must go on:</source>
        <translation>継続中の駒:</translation>
    </message>
    <message>
        <source>%1 in pool</source>
        <translation>持ち駒の %1</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::ProgramDialog</name>
    <message>
        <source>JSON lines, for any game</source>
        <translation>JSON Lines（どのゲームにも）</translation>
    </message>
    <message>
        <source>UCI, for chess engines</source>
        <translation>UCI（チェスエンジン用）</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>コマンド(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Protocol</source>
        <translation>プロトコル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Seconds for a turn</source>
        <translation>1 手番の秒数(&amp;S)</translation>
    </message>
    <message>
        <source>Put double quotes round a path that has spaces. The program runs with your rights, so name only one that you trust.</source>
        <translation>空白を含むパスは二重引用符で囲んでください。プログラムはお使いのアカウントの権限で動くので、信頼できるものだけを指定してください。</translation>
    </message>
    <message>
        <source>A Program for %1</source>
        <translation>%1 を受け持つプログラム</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>プログラムを選択</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::RuleTools</name>
    <message>
        <source>Show &amp;Macro Expansion</source>
        <translation>マクロの展開を表示(&amp;M)</translation>
    </message>
    <message>
        <source>Break &amp;Here for One Piece or Position…</source>
        <translation>駒やマスを限定してここで停止(&amp;H)…</translation>
    </message>
    <message>
        <source>Macro Expansion</source>
        <translation>マクロの展開</translation>
    </message>
    <message>
        <source>The rules have errors, so their pieces are not known.</source>
        <translation>ルールにエラーがあるため、駒の種類が分かりません。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Breakpoint on Line %1</source>
        <translation>%1 行目のブレークポイント</translation>
    </message>
    <message>
        <source>In the moves of this &amp;piece:</source>
        <translation>この駒の手のとき(&amp;P):</translation>
    </message>
    <message>
        <source>&amp;Starting from this position:</source>
        <translation>このマスから動くとき(&amp;S):</translation>
    </message>
    <message>
        <source>Add a Piece…</source>
        <translation>駒を追加…</translation>
    </message>
    <message>
        <source>Add a Translation…</source>
        <translation>翻訳を追加…</translation>
    </message>
    <message>
        <source>Add a Translation</source>
        <translation>翻訳を追加</translation>
    </message>
    <message>
        <source>This lists the game’s names and texts at the end of the file.
Type each translation between the empty quotes.</source>
        <translation>ゲームの名前と文章の一覧を、ファイルの末尾に書き出します。
空の引用符の間に、それぞれの訳を入力してください。</translation>
    </message>
    <message>
        <source>&amp;Translate into:</source>
        <translation>翻訳先の言語(&amp;T):</translation>
    </message>
    <message>
        <source>The texts can be listed only in a game’s main file, once it has no errors.</source>
        <translation>文章の一覧は、エラーのないゲーム本体のファイルでだけ作れます。</translation>
    </message>
    <message>
        <source>Every name and text is listed already.</source>
        <translation>名前と文章は、すべて一覧に載っています。</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::SavedGames</name>
    <message>
        <source>Open Game</source>
        <translation>棋譜を開く</translation>
    </message>
    <message>
        <source>Saved games (*.moves *.zsg *.pgn)</source>
        <translation>棋譜 (*.moves *.zsg *.pgn)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Could not open %1: %2</source>
        <translation>%1 を開けませんでした: %2</translation>
    </message>
    <message>
        <source>This game was played by other rules than those in the editor. A saved game holds only the name of its rules, so it may not open whole again. Save it anyway?</source>
        <translation>この対局は、エディターのものとは別のルールで指されました。棋譜にはルールの名前しか残らないため、最後まで開けなくなるおそれがあります。それでも保存しますか？</translation>
    </message>
    <message>
        <source>This file holds several games. Choose one:</source>
        <translation>このファイルには対局が複数あります。1 つ選んでください:</translation>
    </message>
    <message>
        <source>Karakuri games (*.moves)</source>
        <translation>Karakuri の棋譜 (*.moves)</translation>
    </message>
    <message>
        <source>Zillions games (*.zsg)</source>
        <translation>Zillions の棋譜 (*.zsg)</translation>
    </message>
    <message>
        <source>Portable Game Notation (*.pgn)</source>
        <translation>PGN の棋譜 (*.pgn)</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>棋譜を保存</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::ScenePainter</name>
    <message>
        <source>cursor</source>
        <translation>カーソル</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::SideBar</name>
    <message>
        <source>Take Back</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>ショップ</translation>
    </message>
    <message>
        <source>Take back the last purchase</source>
        <translation>直前の購入を取り消します</translation>
    </message>
    <message>
        <source>Act…</source>
        <translation>行動…</translation>
    </message>
    <message>
        <source>End Turn</source>
        <translation>手番を終える</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
</context>
<context>
    <name>karakuri::zrf::ViewOptions</name>
    <message>
        <source>&amp;Flip Board</source>
        <translation>盤を反転(&amp;F)</translation>
    </message>
    <message>
        <source>Show &amp;Coordinates</source>
        <translation>座標を表示(&amp;C)</translation>
    </message>
    <message>
        <source>Show Off-Screen and &amp;Blank Pieces</source>
        <translation>画面外の駒と透明な駒を表示(&amp;B)</translation>
    </message>
    <message>
        <source>Next Piece Se&amp;t</source>
        <translation>次の駒セット(&amp;T)</translation>
    </message>
    <message>
        <source>Whose view to show</source>
        <translation>誰の視点で表示するか</translation>
    </message>
    <message>
        <source>View: keep secrets</source>
        <translation>視点: 秘密は隠す</translation>
    </message>
    <message>
        <source>View as %1</source>
        <translation>視点: %1</translation>
    </message>
    <message>
        <source>View: all-seeing</source>
        <translation>視点: 審判</translation>
    </message>
    <message>
        <source>Mark Threatened Pieces</source>
        <translation>取られそうな駒に印を付ける</translation>
    </message>
    <message>
        <source>Show Tips</source>
        <translation>アドバイスを表示</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>当たり</translation>
    </message>
    <message>
        <source>Mark your pieces that can be taken</source>
        <translation>取られるおそれのある自分の駒に印を付けます</translation>
    </message>
</context>
</TS>
