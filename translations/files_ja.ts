<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Cli</name>
    <message>
        <source>The game is not over, so the pieces that can be hidden are left out. --view chooses whose view to show</source>
        <translation>対局が終わっていないため、隠れることのある駒は省きます。視点は --view で選べます</translation>
    </message>
    <message>
        <source>--view takes one of: %1</source>
        <translation>--view に指定できる視点: %1</translation>
    </message>
    <message>
        <source>%1 lies outside the game&apos;s folders, so a built-in picture stands in for it. --outside-includes uses it</source>
        <translation>%1 はゲームのフォルダーの外にあるため、内蔵の絵で代用します。使うには --outside-includes を指定してください</translation>
    </message>
    <message>
        <source>%1 records a program in another language</source>
        <translation>%1 は別の言語のプログラムの実行記録です</translation>
    </message>
    <message>
        <source>The program no longer runs as %1 records. %2</source>
        <translation>プログラムの動作が %1 の記録と異なります。%2</translation>
    </message>
    <message>
        <source>The saved run or saved game to show.</source>
        <translation>表示する実行記録または棋譜。</translation>
    </message>
    <message>
        <source>Shows the run from this step or move on.</source>
        <translation>この実行ステップまたは手から表示します。</translation>
    </message>
    <message>
        <source>Shows the run up to this step or move.</source>
        <translation>この実行ステップまたは手まで表示します。</translation>
    </message>
    <message>
        <source>Whose view of a game with secrets to show.</source>
        <translation>秘密のあるゲームを誰の視点で表示するか。</translation>
    </message>
    <message>
        <source>Flips the board, or turns the PB-100&apos;s display sideways.</source>
        <translation>盤を反転するか、PB-100 の液晶を縦向きにします。</translation>
    </message>
    <message>
        <source>--from must not come after --to</source>
        <translation>--from を --to より後にはできません</translation>
    </message>
    <message>
        <source>--from lies past the end of the run, which is at %1</source>
        <translation>--from が実行の終わり（%1）を越えています</translation>
    </message>
    <message>
        <source>The run is too long to show whole, so it is cut at step %1. --from and --to choose a stretch</source>
        <translation>実行が長すぎるため、%1 の時点で打ち切ります。範囲は --from と --to で選べます</translation>
    </message>
    <message>
        <source>--format %1 takes ZRF rules</source>
        <translation>--format %1 には ZRF のルールを指定してください</translation>
    </message>
    <message>
        <source>Makes a picture this many times as large, up to 4.</source>
        <translation>画像の倍率（4 まで）。</translation>
    </message>
    <message>
        <source>How many pictures a strip has at most.</source>
        <translation>コマ割り画像のコマ数の上限。</translation>
    </message>
    <message>
        <source>Has the computer judge each move of a game page.</source>
        <translation>対局のページの各手をコンピューターに解析させます。</translation>
    </message>
    <message>
        <source>--format %1 needs a run to show. Give --recording</source>
        <translation>--format %1 には実行記録が必要です。--recording を指定してください</translation>
    </message>
    <message>
        <source>The picture would be too large. Lower --scale or --frames</source>
        <translation>画像が大きくなりすぎます。--scale か --frames を小さくしてください</translation>
    </message>
</context>
<context>
    <name>karakuri::AnimationDialog</name>
    <message>
        <source>Animation of %1</source>
        <translation>%1 のアニメーション</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>The moment at which the run now stands</source>
        <translation>実行がいま止まっている時点</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>開始(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>終了(&amp;T):</translation>
    </message>
    <message>
        <source>Animation (GIF)</source>
        <translation>アニメーション（GIF）</translation>
    </message>
    <message>
        <source>Strip of frames (PNG)</source>
        <translation>コマ割り画像（PNG）</translation>
    </message>
    <message>
        <source>Strip of frames (SVG)</source>
        <translation>コマ割り画像（SVG）</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>2 倍</translation>
    </message>
    <message>
        <source>F&amp;orm:</source>
        <translation>出力形式(&amp;O):</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>サイズ(&amp;Z):</translation>
    </message>
    <message>
        <source>F&amp;rames:</source>
        <translation>コマ数(&amp;R):</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>How much of the file is made</source>
        <translation>ファイル作成の進み具合</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Too long, so it ends at %1</source>
        <translation>長すぎるため、%1 の時点で打ち切ります</translation>
    </message>
</context>
<context>
    <name>karakuri::ExportDialog</name>
    <message>
        <source>Export %1</source>
        <translation>%1 のエクスポート</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Web ページ</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Line &amp;numbers</source>
        <translation>行番号(&amp;N)</translation>
    </message>
    <message>
        <source>Addresses or steps in the &amp;margin</source>
        <translation>欄外にアドレスやステップ数(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Appendices</source>
        <translation>付録(&amp;A)</translation>
    </message>
    <message>
        <source>Co&amp;lour</source>
        <translation>カラー(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Form:</source>
        <translation>出力形式(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>タイトル(&amp;T):</translation>
    </message>
    <message>
        <source>Pap&amp;er:</source>
        <translation>用紙(&amp;E):</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>コピー(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>This format cannot be written.

%1</source>
        <translation>この形式では書き出せません。

%1</translation>
    </message>
    <message>
        <source>The program has errors, so the listing has no appendices.</source>
        <translation>プログラムにエラーがあるため、付録は付きません。</translation>
    </message>
    <message>
        <source>%1 of binary data, ready to be saved.</source>
        <translation>%1 のバイナリデータです。このまま保存できます。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>コピーしました。</translation>
    </message>
    <message>
        <source>&amp;Includes from other folders</source>
        <translation>ほかのフォルダーのインクルードも載せる(&amp;I)</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>プリンターにページを送れませんでした。</translation>
    </message>
    <message>
        <source>Also lists included files that lie outside this file&apos;s folder. They may be private.</source>
        <translation>このファイルのフォルダーの外にあるインクルードファイルも載せます。非公開の内容が含まれていることがあります。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>The display&apos;s own &amp;glyphs</source>
        <translation>液晶と同じ字形(&amp;G)</translation>
    </message>
    <message>
        <source>T&amp;wo columns</source>
        <translation>2 段組み(&amp;W)</translation>
    </message>
    <message>
        <source>Sample &amp;run</source>
        <translation>実行例(&amp;R)</translation>
    </message>
    <message>
        <source>Shows the present run after the code.</source>
        <translation>コードの後ろに、現在の実行の様子を載せます。</translation>
    </message>
    <message>
        <source>Run the program first, as it now stands.</source>
        <translation>先に、いまのプログラムを実行してください。</translation>
    </message>
    <message>
        <source>The figures are saved in a folder beside it, and are not copied.</source>
        <translation>図は隣のフォルダーに保存されます。コピーには含まれません。</translation>
    </message>
    <message>
        <source>The last page is page %1, so none of those were printed.</source>
        <translation>最後のページは %1 ページなので、指定のページは印刷されませんでした。</translation>
    </message>
    <message>
        <source>One file of %1, which any browser plays from a disk or in a blog. It holds the game, its instructions and its listing, and Karakuri can open it again.</source>
        <translation>%1 のファイル 1 つで、ディスク上でもブログの中でも、ブラウザーで遊べます。ゲーム、説明、リストが入っていて、Karakuri で開き直すこともできます。</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>準備しています…</translation>
    </message>
    <message>
        <source>The program has an error, which your readers may meet too: %1</source>
        <translation>プログラムにエラーがあります。読者が遊ぶときにも起こるかもしれません: %1</translation>
    </message>
</context>
<context>
    <name>karakuri::Message</name>
    <message>
        <source>Listing as plain text</source>
        <translation>リスト（テキスト）</translation>
    </message>
    <message>
        <source>Listing as a web page</source>
        <translation>リスト（Web ページ）</translation>
    </message>
    <message>
        <source>Listing as PDF</source>
        <translation>リスト（PDF）</translation>
    </message>
    <message>
        <source>Listing as Markdown</source>
        <translation>リスト（Markdown）</translation>
    </message>
    <message>
        <source>There is no program to convert</source>
        <translation>変換できるプログラムがありません</translation>
    </message>
    <message>
        <source>%1 has no format “%2”</source>
        <translation>%1 に「%2」という形式はありません</translation>
    </message>
    <message>
        <source>The file could not be written: %1</source>
        <translation>ファイルに書き込めませんでした: %1</translation>
    </message>
    <message>
        <source>There is no such file</source>
        <translation>ファイルが見つかりません</translation>
    </message>
    <message>
        <source>This is a folder, not a file</source>
        <translation>ファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>The file could not be read: %1</source>
        <translation>ファイルを読み込めませんでした: %1</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB</source>
        <translation>ファイルが上限の %1 MB を超えています</translation>
    </message>
    <message>
        <source>There is no folder %1</source>
        <translation>フォルダー %1 が見つかりません</translation>
    </message>
    <message>
        <source>The file is read-only</source>
        <translation>ファイルは読み取り専用です</translation>
    </message>
    <message>
        <source>Line %1 has bytes that are not %2 text</source>
        <translation>%1 行目に %2 として読めないバイトがあります</translation>
    </message>
    <message>
        <source>The file has bytes that are not %1 text</source>
        <translation>ファイルに %1 として読めないバイトがあります</translation>
    </message>
    <message>
        <source>%1 cannot hold the character “%2” (%3) on line %4; UTF-8 can</source>
        <translation>%4 行目の文字「%2」（%3）は %1 では保存できません。UTF-8 なら保存できます</translation>
    </message>
    <message>
        <source>%1 cannot hold this text; UTF-8 can</source>
        <translation>このテキストは %1 では保存できません。UTF-8 なら保存できます</translation>
    </message>
    <message>
        <source>The encoding %1 is not available</source>
        <translation>文字コード %1 は使用できません</translation>
    </message>
    <message>
        <source>This is binary data, not text</source>
        <translation>テキストではなくバイナリデータです</translation>
    </message>
    <message>
        <source>It was written by a newer version of Karakuri</source>
        <translation>新しいバージョンの Karakuri で作成されています</translation>
    </message>
    <message>
        <source>The file is damaged</source>
        <translation>ファイルが壊れています</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to</source>
        <translation>フォルダー %1 に書き込めません</translation>
    </message>
    <message>
        <source>Line %1 has a zero byte, which text cannot hold</source>
        <translation>%1 行目に、テキストには使えないゼロバイトがあります</translation>
    </message>
    <message>
        <source>This included file holds no code, so it is not listed.</source>
        <translation>このインクルードファイルにはコードがないため、内容は載せていません。</translation>
    </message>
    <message>
        <source>This included file lies outside the folder of the source, so it is not listed.</source>
        <translation>このインクルードファイルはソースのフォルダーの外にあるため、内容は載せていません。</translation>
    </message>
    <message>
        <source>The name of this file or its folder is not in UTF-8. Rename it: for Shift_JIS, “convmv -f cp932 -t utf8 --notest” does that</source>
        <translation>ファイル名またはフォルダー名が UTF-8 ではありません。名前を変えてください。Shift_JIS なら「convmv -f cp932 -t utf8 --notest」で変換できます</translation>
    </message>
    <message>
        <source>The file has no name</source>
        <translation>ファイル名がありません</translation>
    </message>
    <message>
        <source>The file would be larger than %1 MB, and could not be read again</source>
        <translation>ファイルが %1 MB を超えるため、保存しても読み込めません</translation>
    </message>
    <message>
        <source>There is not enough memory for the animation</source>
        <translation>アニメーションを作るにはメモリが足りません</translation>
    </message>
    <message>
        <source>Sample run</source>
        <translation>実行例</translation>
    </message>
    <message>
        <source>Only its beginning is shown.</source>
        <translation>冒頭だけを載せています。</translation>
    </message>
    <message>
        <source>%1 is not in the zip, since it cannot be found.</source>
        <translation>%1 は見つからないため、zip に入れていません。</translation>
    </message>
    <message>
        <source>%1 is not in the zip, since it is no image, sound or saved game.</source>
        <translation>%1 は画像、サウンド、棋譜のどれでもないため、zip に入れていません。</translation>
    </message>
    <message>
        <source>%1 is not in the zip, since it cannot be read.</source>
        <translation>%1 は読み込めないため、zip に入れていません。</translation>
    </message>
    <message>
        <source>%1 is not in the zip, since it lies outside the game&apos;s folder.</source>
        <translation>%1 はゲームのフォルダーの外にあるため、zip に入れていません。</translation>
    </message>
    <message>
        <source>The image %1 cannot be found, so built-in art is shown</source>
        <translation>画像 %1 が見つからないため、内蔵の絵を表示します</translation>
    </message>
    <message>
        <source>The image %1 and %2 more cannot be found, so built-in art is shown</source>
        <translation>画像 %1 ほか %2 個が見つからないため、内蔵の絵を表示します</translation>
    </message>
    <message>
        <source>%1 is missing too</source>
        <translation>%1 も見つかりません</translation>
    </message>
    <message>
        <source>The zip cannot be read: %1</source>
        <translation>zip を読み込めません: %1</translation>
    </message>
    <message>
        <source>The zip holds more than the limit of %1 files</source>
        <translation>zip の中のファイルが上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>Unpacked, the zip is larger than the limit of %1 MB</source>
        <translation>zip を展開すると上限の %1 MB を超えます</translation>
    </message>
    <message>
        <source>The names in the zip cannot be read: %1</source>
        <translation>zip の中のファイル名を読めません: %1</translation>
    </message>
    <message>
        <source>The zip is damaged: %1 does not unpack</source>
        <translation>zip が壊れていて、%1 を展開できません</translation>
    </message>
    <message>
        <source>Playable Page</source>
        <translation>遊べるページ</translation>
    </message>
    <message>
        <source>The page was made by a later version of Karakuri</source>
        <translation>このページは、新しいバージョンの Karakuri で作成されています</translation>
    </message>
    <message>
        <source>The source in this page is damaged or cut short</source>
        <translation>このページの中のソースは、壊れているか途中で切れています</translation>
    </message>
    <message>
        <source>A playable page cannot be changed in place. Export the game as a zip, and edit that</source>
        <translation>遊べるページは直接は変更できません。ゲームを zip にエクスポートして、そちらを編集してください</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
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
        <source>Buy from the shop, and then move a piece or end the turn.</source>
        <translation>ショップで買い物をしてから、駒を動かすか手番を終えてください。</translation>
    </message>
    <message>
        <source>Click one of the marked places.</source>
        <translation>印のあるマスをクリックしてください。</translation>
    </message>
    <message>
        <source>Over to %1</source>
        <translation>%1 に交代</translation>
    </message>
    <message>
        <source>This game has secrets. Everyone else should look away.</source>
        <translation>このゲームには秘密があります。ほかの人は画面を見ないでください。</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>なぜ指せない？</translation>
    </message>
    <message>
        <source>The rules have failed.</source>
        <translation>ルールの実行に失敗しました。</translation>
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
        <source>Show the Board to %1</source>
        <translation>%1 に盤を見せる</translation>
    </message>
    <message>
        <source>Hand Over to %1</source>
        <translation>%1 に交代</translation>
    </message>
    <message>
        <source>End Turn</source>
        <translation>手番を終える</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新しい対局</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>ショップ</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>バリアント</translation>
    </message>
    <message>
        <source>Flip Board</source>
        <translation>盤を反転</translation>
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
        <source>Your side</source>
        <translation>自分が持つ側</translation>
    </message>
    <message>
        <source>The computer&apos;s level</source>
        <translation>コンピューターの強さ</translation>
    </message>
    <message>
        <source>Answer READ, or start with &gt; to evaluate</source>
        <translation>READ への入力（&gt; で始めると評価）</translation>
    </message>
    <message>
        <source>Evaluate an expression</source>
        <translation>式を評価</translation>
    </message>
    <message>
        <source>The page would hold an included file from another folder, which may be private. Allow that with “Includes from other folders”, or with --outside-includes</source>
        <translation>ほかのフォルダーのインクルードファイルがページに入りますが、非公開の内容かもしれません。入れてよければ「ほかのフォルダーのインクルードも載せる」か --outside-includes を指定してください</translation>
    </message>
    <message>
        <source>The game&apos;s real rules are in the Windows plug-in %1</source>
        <translation>このゲームの本当のルールは、Windows のプラグイン %1 の中にあります</translation>
    </message>
    <message>
        <source>Only a board game has weights</source>
        <translation>重みを使えるのはボードゲームだけです</translation>
    </message>
    <message>
        <source>The weights cannot be read: %1</source>
        <translation>重みを読み込めません: %1</translation>
    </message>
    <message>
        <source>This Karakuri was built without the player that a page needs. Run ./dev player in its source folder, or install a package</source>
        <translation>この Karakuri は、ページに必要な実行エンジンなしでビルドされています。ソースのフォルダーで ./dev player を実行するか、パッケージをインストールしてください</translation>
    </message>
</context>
<context>
    <name>karakuri::SoundPreview</name>
    <message>
        <source>How much has been played</source>
        <translation>再生位置</translation>
    </message>
    <message>
        <source>To load it straight into a machine, start LOAD there, and then play.</source>
        <translation>実機に直接読み込むには、実機で LOAD を始めてから再生してください。</translation>
    </message>
    <message>
        <source>Plays for %1:%2 · %3</source>
        <translation>再生時間 %1:%2 · %3</translation>
    </message>
    <message>
        <source>There is no device to play sound on.</source>
        <translation>音を再生できるデバイスがありません。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
</context>
<context>
    <name>karakuri::player::PageText</name>
    <message>
        <source>Hold the keys on the kit, or 0 to 9 and A to F on your keyboard.</source>
        <translation>キットのキーか、キーボードの 0～9 と A～F を押してください。</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から実行</translation>
    </message>
    <message>
        <source>The game needs JavaScript.</source>
        <translation>このゲームには JavaScript が必要です。</translation>
    </message>
    <message>
        <source>The game cannot run. It needs a browser from 2023 or later.</source>
        <translation>ゲームを実行できません。2023 年以降のブラウザーが必要です。</translation>
    </message>
    <message>
        <source>This page was made with Karakuri %1, and holds its player. The player is free software with no warranty, under the GNU General Public License, version 3. You may have its source code from whoever published this page. The game and its art are their authors&apos; own.</source>
        <translation>このページは Karakuri %1 で作成され、その実行エンジンを含んでいます。実行エンジンは GNU 一般公衆利用許諾書バージョン 3 に基づく自由ソフトウェアで、無保証です。そのソースコードは、このページの公開者から入手できます。ゲームとその絵の権利は、それぞれの作者にあります。</translation>
    </message>
    <message>
        <source>The player holds parts of musl, of Emscripten (© the Emscripten authors) and of JSON for Modern C++ (© Niels Lohmann), each under the MIT licence that follows the GPL.</source>
        <translation>実行エンジンは、musl、Emscripten（© the Emscripten authors）、JSON for Modern C++（© Niels Lohmann）の一部を含んでいます。いずれも、GPL の後に掲げる MIT ライセンスに基づきます。</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>To edit it, save this page and open it in Karakuri.</source>
        <translation>編集するには、このページを保存して Karakuri で開いてください。</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Hold the keys on the computer, or those of your keyboard. Enter is EXE, and the arrows are 4, 6, 8 and 2.</source>
        <translation>ポケコンのキーか、キーボードのキーを押してください。Enter は EXE、矢印キーは 4、6、8、2 です。</translation>
    </message>
    <message>
        <source>Click or touch a piece, and then its new place. The arrow keys and Enter do the same.</source>
        <translation>駒をクリックまたはタップし、次に行き先を選びます。矢印キーと Enter でも操作できます。</translation>
    </message>
    <message>
        <source>Type on the line at the foot of the paper, and press Enter.</source>
        <translation>用紙の下の欄に入力して、Enter を押してください。</translation>
    </message>
    <message>
        <source>The program only defines functions. To start it, call one, such as %1</source>
        <translation>このプログラムは関数を定義するだけです。始めるには、%1 のように関数を呼び出してください</translation>
    </message>
</context>
</TS>
