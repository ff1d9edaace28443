<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Cli</name>
    <message>
        <source>Prints one JSON object.</source>
        <translation>JSON オブジェクトを 1 つ出力します。</translation>
    </message>
    <message>
        <source>Compiles a file and reports its faults and size.</source>
        <translation>ファイルをコンパイルし、問題とサイズを報告します。</translation>
    </message>
    <message>
        <source>For %1, --format takes one of: %2</source>
        <translation>%1 で --format に指定できる形式: %2</translation>
    </message>
    <message>
        <source>--paper takes one of: %1</source>
        <translation>--paper に指定できる用紙: %1</translation>
    </message>
    <message>
        <source>Writes here, not to standard output.</source>
        <translation>標準出力ではなく、このファイルに書き出します。</translation>
    </message>
    <message>
        <source>The heading, in place of the file&apos;s name.</source>
        <translation>ファイル名の代わりに使う見出し。</translation>
    </message>
    <message>
        <source>The paper of a PDF, such as a4 or letter.</source>
        <translation>PDF の用紙（a4、letter など）。</translation>
    </message>
    <message>
        <source>Leaves out the line numbers.</source>
        <translation>行番号を省きます。</translation>
    </message>
    <message>
        <source>Leaves out the addresses or steps beside each line.</source>
        <translation>各行の横のアドレスやステップ数を省きます。</translation>
    </message>
    <message>
        <source>Leaves out what follows the code.</source>
        <translation>コードの後ろの付録を省きます。</translation>
    </message>
    <message>
        <source>Highlights in bold and italics only.</source>
        <translation>太字と斜体だけで強調します。</translation>
    </message>
    <message>
        <source>Also lists included files from outside the source&apos;s folder.</source>
        <translation>ソースのフォルダーの外にあるインクルードファイルも載せます。</translation>
    </message>
    <message>
        <source>Lists even a program that does not compile.</source>
        <translation>コンパイルできないプログラムでもリストを出力します。</translation>
    </message>
    <message>
        <source>--random takes fractions from 0 to below 1, not “%1”</source>
        <translation>--random には「%1」ではなく 0 以上 1 未満の小数を指定してください</translation>
    </message>
    <message>
        <source>Stopped at %1:%2: %3</source>
        <translation>%1:%2 で停止: %3</translation>
    </message>
    <message>
        <source>  from %1:%2: %3</source>
        <translation>  呼び出し元 %1:%2: %3</translation>
    </message>
    <message>
        <source>Stops, with success, after this many steps.</source>
        <translation>この実行ステップ数で正常終了します。</translation>
    </message>
    <message>
        <source>The key held at each instruction or reading; _ is none.</source>
        <translation>命令ごと、または読み取りごとに押されているキー。_ は押されていない状態です。</translation>
    </message>
    <message>
        <source>Seeds the random numbers.</source>
        <translation>乱数のシードを指定します。</translation>
    </message>
    <message>
        <source>Gives the random numbers, which repeat.</source>
        <translation>乱数の値を指定します（繰り返し使われます）。</translation>
    </message>
    <message>
        <source>Evaluates this after the file.</source>
        <translation>ファイルを読み込んだ後にこの式を評価します。</translation>
    </message>
    <message>
        <source>Stops at a line, label or function.</source>
        <translation>指定した行、ラベル、関数で停止します。</translation>
    </message>
    <message>
        <source>Saves the run for verify.</source>
        <translation>verify で使う実行記録を保存します。</translation>
    </message>
    <message>
        <source>Prints one JSON object at the end instead.</source>
        <translation>代わりに、最後に JSON オブジェクトを 1 つ出力します。</translation>
    </message>
    <message>
        <source>Runs a program at full speed.</source>
        <translation>プログラムを最高速で実行します。</translation>
    </message>
    <message>
        <source>Give --tally or --hunt</source>
        <translation>--tally か --hunt を指定してください</translation>
    </message>
    <message>
        <source>Found in run %1</source>
        <translation>%1 回目の実行で見つかりました</translation>
    </message>
    <message>
        <source>%1 runs, of which %2 gave no value</source>
        <translation>%1 回実行しました（うち値なし %2 回）</translation>
    </message>
    <message>
        <source>Counts the values that this has as the runs end.</source>
        <translation>各実行の終了時にこの式の値を集計します。</translation>
    </message>
    <message>
        <source>Stops at the first run in which this holds.</source>
        <translation>この条件が初めて成り立った実行で止めます。</translation>
    </message>
    <message>
        <source>Ends each run here.</source>
        <translation>各実行をここで終えます。</translation>
    </message>
    <message>
        <source>The keys to press at random.</source>
        <translation>ランダムに押すキー。</translation>
    </message>
    <message>
        <source>How many runs to make.</source>
        <translation>実行する回数。</translation>
    </message>
    <message>
        <source>Ends each run after this many steps.</source>
        <translation>各実行をこの実行ステップ数で終えます。</translation>
    </message>
    <message>
        <source>Seeds the whole survey.</source>
        <translation>連続実行全体のシードを指定します。</translation>
    </message>
    <message>
        <source>Saves the run that the hunt finds.</source>
        <translation>条件探しで見つかった実行記録を保存します。</translation>
    </message>
    <message>
        <source>Runs a program many times with random keys and numbers.</source>
        <translation>キーと乱数を変えながらプログラムを何度も実行します。</translation>
    </message>
    <message>
        <source>%1 records a program in another language</source>
        <translation>%1 は別の言語のプログラムの実行記録です</translation>
    </message>
    <message>
        <source>All %1 outputs are as recorded</source>
        <translation>%1 件の出力はすべて記録どおりです</translation>
    </message>
    <message>
        <source>Lists every difference, not only the first.</source>
        <translation>最初の相違だけでなく、すべてを表示します。</translation>
    </message>
    <message>
        <source>Writes the new output into the recording.</source>
        <translation>新しい出力を記録に書き込みます。</translation>
    </message>
    <message>
        <source>Replays a recorded run and fails where the output differs.</source>
        <translation>実行記録を再生し、出力が異なれば失敗します。</translation>
    </message>
    <message>
        <source>There is no command “%1”. Try --help</source>
        <translation>コマンド「%1」はありません。--help をご覧ください</translation>
    </message>
    <message>
        <source>Usage: karakuri-cli COMMAND [OPTION...]</source>
        <translation>使い方: karakuri-cli コマンド [オプション...]</translation>
    </message>
    <message>
        <source>Each command takes --help.</source>
        <translation>各コマンドの説明は --help で表示できます。</translation>
    </message>
    <message>
        <source>Usage: karakuri-cli %1 [OPTION...]</source>
        <translation>使い方: karakuri-cli %1 [オプション...]</translation>
    </message>
    <message>
        <source>Prints this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>The output could not be written</source>
        <translation>出力を書き込めませんでした</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not “%2”</source>
        <translation>--%1 には「%2」ではなく 0 以上の整数を指定してください</translation>
    </message>
    <message>
        <source>There is no dialect “%1”. There are: %2</source>
        <translation>方言「%1」はありません。指定できるのは %2 です</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE, not “%1”</source>
        <translation>--set には「%1」ではなく 名前=値 の形で指定してください</translation>
    </message>
    <message>
        <source>%1: The file is empty, and holds no position</source>
        <translation>%1: ファイルが空で、局面が書かれていません</translation>
    </message>
    <message>
        <source>The file&apos;s language, if its ending does not tell.</source>
        <translation>ファイルの言語（拡張子から分からない場合）。</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, in place of a guess.</source>
        <translation>ファイルの文字コード（自動判別の代わり）。</translation>
    </message>
    <message>
        <source>The dialect or notation, in place of a guess.</source>
        <translation>方言や記法（自動判別の代わり）。</translation>
    </message>
    <message>
        <source>The variant of the rules to play.</source>
        <translation>対局するルールのバリアント。</translation>
    </message>
    <message>
        <source>Overrides a parameter of the rules.</source>
        <translation>ルールのパラメーターを上書きします。</translation>
    </message>
    <message>
        <source>Starts from the position in this file.</source>
        <translation>このファイルの局面から始めます。</translation>
    </message>
    <message>
        <source>--language takes %1</source>
        <translation>--language には %1 のいずれかを指定してください</translation>
    </message>
    <message>
        <source>Nothing tells which language %1 is in. Give --language %2</source>
        <translation>%1 の言語を判別できません。--language %2 を指定してください</translation>
    </message>
    <message>
        <source>%1: One output would replace another. Give another name</source>
        <translation>%1: 別の出力を上書きしてしまいます。別の名前を指定してください</translation>
    </message>
    <message>
        <source>%1: The output would replace the source. Give another name</source>
        <translation>%1: 入力ファイルを上書きしてしまいます。別の名前を指定してください</translation>
    </message>
    <message>
        <source>--%1 takes a number from 1 to %2</source>
        <translation>--%1 には 1 から %2 までの数を指定してください</translation>
    </message>
    <message>
        <source>Other programs expect a .%1 file to be what --format %1 writes</source>
        <translation>ほかのプログラムは、.%1 ファイルを --format %1 の形式とみなします</translation>
    </message>
    <message>
        <source>Markdown keeps its figures in files beside it. Give -o to get them</source>
        <translation>Markdown の図は別のファイルに保存されます。図が必要なら -o を指定してください</translation>
    </message>
    <message>
        <source>--recording goes with a listing or a picture</source>
        <translation>--recording はリストか画像の出力で使います</translation>
    </message>
    <message>
        <source>Sets the PB-100&apos;s special characters in the font.</source>
        <translation>PB-100 の特殊文字を通常のフォントで表示します。</translation>
    </message>
    <message>
        <source>Sets the code in two columns.</source>
        <translation>コードを 2 段組みにします。</translation>
    </message>
    <message>
        <source>Writes a listing, a conversion or a picture.</source>
        <translation>リストや画像の出力、形式の変換を行います。</translation>
    </message>
    <message>
        <source>Also prints prompts, input and the values of forms.</source>
        <translation>プロンプト、入力内容、式の値も出力します。</translation>
    </message>
    <message>
        <source>The exact odds, with no limit on steps:</source>
        <translation>実行ステップ数に上限がない場合の厳密な確率:</translation>
    </message>
    <message>
        <source>The condition never held in %1 runs</source>
        <translation>%1 回実行しましたが、条件は一度も成り立ちませんでした</translation>
    </message>
    <message>
        <source>%1 runs ended at a question. Give --answers</source>
        <translation>%1 回の実行が入力待ちで終わりました。--answers を指定してください</translation>
    </message>
    <message>
        <source>What to type at questions, such as 1..20,YES,NO.</source>
        <translation>入力待ちで入力する答え（例: 1..20,YES,NO）。</translation>
    </message>
    <message>
        <source>%1 holds several rules files. Give one of these in its place:
%2</source>
        <translation>%1 にはルールファイルが複数あります。代わりに次のどれかを指定してください:
%2</translation>
    </message>
    <message>
        <source>The zip holds several rules files, and %1 is used</source>
        <translation>zip にはルールファイルが複数あります。%1 を使います</translation>
    </message>
    <message>
        <source>text, html, pdf, markdown, play, png, svg, gif, strip, or one of the language&apos;s own.</source>
        <translation>text、html、pdf、markdown、play、png、svg、gif、strip、または言語固有の形式。</translation>
    </message>
    <message>
        <source>What the computer of a playable page has learnt.</source>
        <translation>遊べるページのコンピューターが使う重み。</translation>
    </message>
</context>
<context>
    <name>karakuri::ArticleOffer</name>
    <message>
        <source>There is no listing in the clipboard.</source>
        <translation>クリップボードにプログラムリストが見つかりません。</translation>
    </message>
    <message>
        <source>listing-%1</source>
        <translation>リスト%1</translation>
    </message>
    <message>
        <source>This looks like an article with a listing in it.</source>
        <translation>プログラムリストを含む記事のようです。</translation>
    </message>
    <message>
        <source>This looks like an article with %1 listings in it.</source>
        <translation>プログラムリストを %1 本含む記事のようです。</translation>
    </message>
    <message>
        <source>Open a Listing</source>
        <translation>リストを開く</translation>
    </message>
    <message>
        <source>Open %1, Lines %2–%3</source>
        <translation>%1（%2～%3 行目）を開く</translation>
    </message>
    <message>
        <source>Open %1, Lines %2–%3 (Has Errors)</source>
        <translation>%1（%2～%3 行目、エラーあり）を開く</translation>
    </message>
</context>
<context>
    <name>karakuri::Autosave</name>
    <message>
        <source>Karakuri was not closed properly. Your unsaved text is back.</source>
        <translation>前回 Karakuri は正常に終了しませんでした。未保存の内容を復元しました。</translation>
    </message>
    <message>
        <source>A run or game was in progress when Karakuri ended.</source>
        <translation>前回の終了時に、実行中のプログラムまたは対局がありました。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>The last game cannot be read. It is kept as %1.</source>
        <translation>前回の対局を読み込めません。%1 に残してあります。</translation>
    </message>
    <message>
        <source>Unsaved work cannot be backed up: %1</source>
        <translation>未保存の内容をバックアップできません: %1</translation>
    </message>
    <message>
        <source>The game cannot be resumed: its backup is damaged.</source>
        <translation>バックアップが壊れているため、対局を再開できません。</translation>
    </message>
    <message>
        <source>The run cannot be resumed: %1</source>
        <translation>実行を再開できません: %1</translation>
    </message>
</context>
<context>
    <name>karakuri::Board</name>
    <message>
        <source>What Caused This?</source>
        <translation>書き込んだ時点へ戻る</translation>
    </message>
</context>
<context>
    <name>karakuri::BreakpointDialog</name>
    <message>
        <source>Breakpoint on Line %1</source>
        <translation>%1 行目のブレークポイント</translation>
    </message>
    <message>
        <source>always</source>
        <translation>常に停止</translation>
    </message>
    <message>
        <source>Stop &amp;if:</source>
        <translation>停止する条件(&amp;I):</translation>
    </message>
    <message>
        <source>From &amp;hit number:</source>
        <translation>何回目から停止(&amp;H):</translation>
    </message>
</context>
<context>
    <name>karakuri::BreakpointsPanel</name>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>通過回数</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Click in the editor&apos;s margin, or press F9, to set a breakpoint.</source>
        <translation>エディターの余白をクリックするか F9 を押すと、ブレークポイントを置けます。</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>karakuri::CodeEditor</name>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
</context>
<context>
    <name>karakuri::DebugMenu</name>
    <message>
        <source>&amp;Debug</source>
        <translation>デバッグ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Watch the Selection</source>
        <translation>選択範囲をウォッチ(&amp;W)</translation>
    </message>
    <message>
        <source>Step &amp;Into</source>
        <translation>ステップイン(&amp;I)</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>イン</translation>
    </message>
    <message>
        <source>Step &amp;Over</source>
        <translation>ステップオーバー(&amp;O)</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>オーバー</translation>
    </message>
    <message>
        <source>Step O&amp;ut</source>
        <translation>ステップアウト(&amp;U)</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>アウト</translation>
    </message>
    <message>
        <source>Run to the &amp;Cursor</source>
        <translation>カーソル行まで実行(&amp;C)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>ステップバック(&amp;B)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Continue Bac&amp;kwards</source>
        <translation>逆方向に実行(&amp;K)</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>逆実行</translation>
    </message>
    <message>
        <source>Toggle Break&amp;point</source>
        <translation>ブレークポイントの設定/解除(&amp;P)</translation>
    </message>
    <message>
        <source>Toggle Breakpoint Within the &amp;Line</source>
        <translation>行内ブレークポイントの設定/解除(&amp;L)</translation>
    </message>
    <message>
        <source>Breakpoint Co&amp;ndition…</source>
        <translation>ブレークポイントの条件(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Remove All Breakpoints</source>
        <translation>すべてのブレークポイントを削除(&amp;R)</translation>
    </message>
</context>
<context>
    <name>karakuri::DiskWatcher</name>
    <message>
        <source>The file has been moved or deleted, or can no longer be read. Save to keep this text.</source>
        <translation>ファイルが移動または削除されたか、読み込めなくなりました。この内容を残すには保存してください。</translation>
    </message>
    <message>
        <source>Another program has changed the file, and you have unsaved edits.</source>
        <translation>ほかのプログラムがファイルを変更しました。こちらには未保存の編集があります。</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比較…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>編集を残す</translation>
    </message>
    <message>
        <source>Another program has changed the file, but it cannot be reloaded: %1</source>
        <translation>ほかのプログラムがファイルを変更しましたが、再読み込みできません: %1</translation>
    </message>
    <message>
        <source>The file has been reloaded, because another program changed it. Undo brings back the earlier text.</source>
        <translation>ほかのプログラムがファイルを変更したため、再読み込みしました。「元に戻す」で以前の内容に戻せます。</translation>
    </message>
</context>
<context>
    <name>karakuri::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>コメントの切り替え(&amp;M)</translation>
    </message>
    <message>
        <source>Complete &amp;Word</source>
        <translation>入力候補(&amp;W)</translation>
    </message>
    <message>
        <source>Apply the Suggested Fi&amp;x</source>
        <translation>修正案を適用(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>検索(&amp;F)…</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>置換(&amp;E)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>次を検索(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>前を検索(&amp;V)</translation>
    </message>
    <message>
        <source>Copy for an Art&amp;icle</source>
        <translation>記事用にコピー(&amp;I)</translation>
    </message>
    <message>
        <source>Code as &amp;Rich Text</source>
        <translation>コードをリッチテキストで(&amp;R)</translation>
    </message>
    <message>
        <source>The code has been copied with its colours.</source>
        <translation>コードを色付きでコピーしました。</translation>
    </message>
    <message>
        <source>Code as &amp;Markdown</source>
        <translation>コードを Markdown で(&amp;M)</translation>
    </message>
    <message>
        <source>The code has been copied as Markdown.</source>
        <translation>コードを Markdown でコピーしました。</translation>
    </message>
    <message>
        <source>&amp;Board as Picture</source>
        <translation>ボードを画像で(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Output as Text</source>
        <translation>出力をテキストで(&amp;O)</translation>
    </message>
    <message>
        <source>The output has been copied.</source>
        <translation>出力をコピーしました。</translation>
    </message>
    <message>
        <source>Paste Listin&amp;gs from an Article</source>
        <translation>記事からリストを貼り付け(&amp;G)</translation>
    </message>
    <message>
        <source>Rename the S&amp;ymbol…</source>
        <translation>名前の変更(&amp;Y)…</translation>
    </message>
    <message>
        <source>Gr&amp;ow the Selection</source>
        <translation>選択範囲を広げる(&amp;O)</translation>
    </message>
    <message>
        <source>S&amp;hrink the Selection</source>
        <translation>選択範囲を狭める(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lines</source>
        <translation>行(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Indent by the Brackets</source>
        <translation>括弧に合わせて字下げ(&amp;I)</translation>
    </message>
    <message>
        <source>Move Lines &amp;Up</source>
        <translation>行を上へ移動(&amp;U)</translation>
    </message>
    <message>
        <source>Move Lines &amp;Down</source>
        <translation>行を下へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>Du&amp;plicate Lines</source>
        <translation>行を複製(&amp;P)</translation>
    </message>
</context>
<context>
    <name>karakuri::EncodingMenu</name>
    <message>
        <source>Encoding and &amp;Line Ends</source>
        <translation>文字コードと改行コード(&amp;L)</translation>
    </message>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1（推定）</translation>
    </message>
    <message>
        <source>UTF-8 with BOM</source>
        <translation>UTF-8（BOM 付き）</translation>
    </message>
    <message>
        <source>&amp;Reopen As (if the text looks garbled)</source>
        <translation>文字コードを指定して開き直す（文字化けのとき）(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save As Encoding</source>
        <translation>保存時の文字コード(&amp;S)</translation>
    </message>
    <message>
        <source>LF (Linux, macOS)</source>
        <translation>LF（Linux、macOS）</translation>
    </message>
    <message>
        <source>CRLF (Windows, DOS)</source>
        <translation>CRLF（Windows、DOS）</translation>
    </message>
    <message>
        <source>CR (classic Mac OS)</source>
        <translation>CR（旧 Mac OS）</translation>
    </message>
    <message>
        <source>DOS End Mark</source>
        <translation>DOS の EOF コード</translation>
    </message>
</context>
<context>
    <name>karakuri::FileDialogs</name>
    <message>
        <source>New Program</source>
        <translation>新しいプログラム</translation>
    </message>
    <message>
        <source>Choose a language:</source>
        <translation>言語を選んでください:</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか？</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>UTF-8 で保存</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>無題</translation>
    </message>
</context>
<context>
    <name>karakuri::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新規作成(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>サンプルを開く(&amp;E)</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>一覧を消去</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>エクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>Save &amp;Board as Picture…</source>
        <translation>ボードを画像として保存(&amp;B)…</translation>
    </message>
    <message>
        <source>Save O&amp;utput as Text…</source>
        <translation>出力をテキストとして保存(&amp;U)…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>Save Run as Ani&amp;mation…</source>
        <translation>実行をアニメーションとして保存(&amp;M)…</translation>
    </message>
</context>
<context>
    <name>karakuri::FindBar</name>
    <message>
        <source>Case</source>
        <translation>大小区別</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>単語</translation>
    </message>
    <message>
        <source>Regex</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>すべて置換</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 件</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>%1 件置換</translation>
    </message>
</context>
<context>
    <name>karakuri::IncludeLinks</name>
    <message>
        <source>This file is part of %1, which F5 runs.</source>
        <translation>このファイルは %1 の一部です。F5 ではそちらを実行します。</translation>
    </message>
    <message>
        <source>Go There</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>This file seems to be part of %1.</source>
        <translation>このファイルは %1 の一部のようです。</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>開く</translation>
    </message>
</context>
<context>
    <name>karakuri::KeywordReference</name>
    <message>
        <source>Keywords of %1</source>
        <translation>%1 のキーワード</translation>
    </message>
    <message>
        <source>Enter: %1</source>
        <translation>入力: %1</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>結果: %1</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試してみる</translation>
    </message>
</context>
<context>
    <name>karakuri::LanguageDialog</name>
    <message>
        <source>Begin with a small program that &amp;runs</source>
        <translation>すぐ動くひな形から始める(&amp;R)</translation>
    </message>
</context>
<context>
    <name>karakuri::MainWindow</name>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Karakuri</source>
        <translation>Karakuri について(&amp;A)</translation>
    </message>
    <message>
        <source>About Karakuri</source>
        <translation>Karakuri について</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Karakuri %1&lt;/h3&gt;&lt;p&gt;An IDE for retro game programming.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3, with no warranty.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Karakuri %1&lt;/h3&gt;&lt;p&gt;レトロゲームプログラミングのための統合開発環境です。&lt;/p&gt;&lt;p&gt;GNU 一般公衆利用許諾書バージョン 3 に基づく自由ソフトウェアで、無保証です。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt について(&amp;Q)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>Preference&amp;s…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Help on This Word</source>
        <translation>この語のヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>example</source>
        <translation>サンプル</translation>
    </message>
</context>
<context>
    <name>karakuri::Manual</name>
    <message>
        <source>Karakuri Manual</source>
        <translation>Karakuri マニュアル</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>No part of the manual has all of these words.</source>
        <translation>これらの語をすべて含む箇所はありません。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>検索結果</translation>
    </message>
</context>
<context>
    <name>karakuri::Message</name>
    <message>
        <source>The program has not been run</source>
        <translation>プログラムはまだ実行されていません</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>This is a recording of a program in another language</source>
        <translation>これは別の言語のプログラムの実行記録です</translation>
    </message>
    <message>
        <source>Tell from the Content</source>
        <translation>内容から自動判別</translation>
    </message>
    <message>
        <source>The condition %1 failed: %2</source>
        <translation>条件 %1 を評価できません: %2</translation>
    </message>
    <message>
        <source>%1 changed from %3 to %2</source>
        <translation>%1 が %3 から %2 に変わりました</translation>
    </message>
    <message>
        <source>%1 became %2</source>
        <translation>%1 が %2 になりました</translation>
    </message>
    <message>
        <source>%1. Did you mean %2?</source>
        <translation>%1。%2 の間違いではありませんか？</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>%1 に変更</translation>
    </message>
    <message>
        <source>The machine is in the middle of a long step. Let it finish first</source>
        <translation>時間のかかる処理の途中です。終わるまで実行してください</translation>
    </message>
    <message>
        <source>The start of this run is no longer in the history</source>
        <translation>この実行の冒頭は、もう履歴に残っていません</translation>
    </message>
    <message>
        <source>There is no code at or after line %1</source>
        <translation>%1 行目以降にコードがありません</translation>
    </message>
    <message>
        <source>There is no place called %1</source>
        <translation>%1 という場所はありません</translation>
    </message>
    <message>
        <source>This is not a recording: it should start with %1</source>
        <translation>実行記録ではありません（先頭が %1 ではありません）</translation>
    </message>
    <message>
        <source>This recording needs a newer version of Karakuri</source>
        <translation>この実行記録を読むには、新しいバージョンの Karakuri が必要です</translation>
    </message>
    <message>
        <source>This line of the recording is malformed</source>
        <translation>実行記録のこの行は形式が正しくありません</translation>
    </message>
    <message>
        <source>The recording is cut short: it has no ending</source>
        <translation>実行記録が途中で切れています（終了の行がありません）</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>the sound %1</source>
        <translation>音 %1</translation>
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
        <source>an error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>nothing more</source>
        <translation>出力なし</translation>
    </message>
    <message>
        <source>Output %1 differs: expected %2, but got %3</source>
        <translation>%1 番目の出力が異なります。記録: %2、今回: %3</translation>
    </message>
    <message>
        <source>The ending differs: expected %1, but got %2</source>
        <translation>終わり方が異なります。記録: %1、今回: %2</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 MB</source>
        <translation>テキストが上限の %1 MB を超えています</translation>
    </message>
    <message>
        <source>The zip holds no rules: none of its files ends in .zrf</source>
        <translation>zip にルールがありません。拡張子が .zrf のファイルが必要です</translation>
    </message>
    <message>
        <source>Type a new name</source>
        <translation>新しい名前を入力してください</translation>
    </message>
    <message>
        <source>The range %1 must go from its lower number to its higher</source>
        <translation>範囲 %1 は小さい数から大きい数へ指定してください</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>時点</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>The page is in a language that this Karakuri lacks: %1</source>
        <translation>このページの言語には、この Karakuri は対応していません: %1</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that these words are in.</extracomment>
        <translation>ja</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真</translation>
    </message>
    <message>
        <source>false</source>
        <translation>偽</translation>
    </message>
    <message>
        <source>off</source>
        <translation>消灯</translation>
    </message>
    <message>
        <source>address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>area</source>
        <translation>エリア</translation>
    </message>
    <message>
        <source>arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>default</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>divisor</source>
        <translation>除数</translation>
    </message>
    <message>
        <source>expression</source>
        <translation>式</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>indicator</source>
        <translation>標識</translation>
    </message>
    <message>
        <source>item</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>line</source>
        <translation>行番号</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>音符</translation>
    </message>
    <message>
        <source>option</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>pairs</source>
        <translation>対のリスト</translation>
    </message>
    <message>
        <source>place</source>
        <translation>出力先</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>余り</translation>
    </message>
    <message>
        <source>statements</source>
        <translation>文</translation>
    </message>
    <message>
        <source>symbol</source>
        <translation>シンボル</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>word</source>
        <translation>合言葉</translation>
    </message>
    <message>
        <source>ATTRIBUTE</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>BLOCK</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>BOTTOM</source>
        <translation>下</translation>
    </message>
    <message>
        <source>CLAUSE</source>
        <translation>節</translation>
    </message>
    <message>
        <source>CONDITION</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>COUNT</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>COUNTER</source>
        <translation>カウンター</translation>
    </message>
    <message>
        <source>DIRECTION</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>EFFECT</source>
        <translation>演出</translation>
    </message>
    <message>
        <source>EXPRESSION</source>
        <translation>式</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>元</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>終了条件</translation>
    </message>
    <message>
        <source>HELP</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>ITEM</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>LAYER</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>LEFT</source>
        <translation>左</translation>
    </message>
    <message>
        <source>LOCATION</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>MOVE-TYPE</source>
        <translation>手の種類</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>数</translation>
    </message>
    <message>
        <source>OCCUPANT</source>
        <translation>駒の指定</translation>
    </message>
    <message>
        <source>OFFSET</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>PART</source>
        <translation>要素</translation>
    </message>
    <message>
        <source>PATH</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>PIECE</source>
        <translation>駒</translation>
    </message>
    <message>
        <source>PLACE</source>
        <translation>行き先</translation>
    </message>
    <message>
        <source>PLAYER</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>POSITION</source>
        <translation>マス</translation>
    </message>
    <message>
        <source>REGION</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>RIGHT</source>
        <translation>右</translation>
    </message>
    <message>
        <source>START</source>
        <translation>初期値</translation>
    </message>
    <message>
        <source>STATEMENT</source>
        <translation>文</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>TITLE</source>
        <translation>表示名</translation>
    </message>
    <message>
        <source>TO</source>
        <translation>先</translation>
    </message>
    <message>
        <source>TOP</source>
        <translation>上</translation>
    </message>
    <message>
        <source>TURN</source>
        <translation>手番</translation>
    </message>
    <message>
        <source>TYPE</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>値</translation>
    </message>
    <message>
        <source>ZONE</source>
        <translation>ゾーン</translation>
    </message>
</context>
<context>
    <name>karakuri::NameCommands</name>
    <message>
        <source>The source does not define what is under the caret.</source>
        <translation>カーソル位置の名前は、このソースでは定義されていません。</translation>
    </message>
    <message>
        <source>There is no name at the caret.</source>
        <translation>カーソル位置に名前がありません。</translation>
    </message>
    <message>
        <source>References</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>References (%1)</source>
        <translation>参照（%1）</translation>
    </message>
    <message>
        <source>Nothing was renamed, because %1 is built in and cannot be changed.</source>
        <translation>%1 は内蔵のファイルで編集できないため、名前は変更しませんでした。</translation>
    </message>
    <message>
        <source>Nothing was renamed, because %1 has changed meanwhile.</source>
        <translation>途中で %1 が変更されたため、名前は変更しませんでした。</translation>
    </message>
    <message>
        <source>Renamed in %1 files. Each is open in a tab, and has yet to be saved.</source>
        <translation>%1 個のファイルで名前を変更しました。どれもタブで開いてあり、まだ保存されていません。</translation>
    </message>
</context>
<context>
    <name>karakuri::NavigateMenu</name>
    <message>
        <source>&amp;Navigate</source>
        <translation>移動(&amp;N)</translation>
    </message>
    <message>
        <source>Go to &amp;Anything…</source>
        <translation>何でも検索(&amp;A)…</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>コマンドを検索(&amp;C)…</translation>
    </message>
    <message>
        <source>Go to &amp;Symbol…</source>
        <translation>シンボルへ移動(&amp;S)…</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>指定行へ移動(&amp;L)…</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>定義へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>Find &amp;References</source>
        <translation>参照を検索(&amp;R)</translation>
    </message>
    <message>
        <source>Go to the &amp;Matching Bracket</source>
        <translation>対応する括弧へ移動(&amp;M)</translation>
    </message>
    <message>
        <source>Go to the Next &amp;Problem</source>
        <translation>次の問題へ移動(&amp;P)</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>前の場所へ戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Go &amp;Forward</source>
        <translation>次の場所へ進む(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>次のタブ(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation>前のタブ(&amp;V)</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>指定行へ移動</translation>
    </message>
    <message>
        <source>Line of the file:</source>
        <translation>ファイルの行:</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>問題はありません。</translation>
    </message>
</context>
<context>
    <name>karakuri::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>karakuri::Outline</name>
    <message>
        <source>The source defines no names.</source>
        <translation>このソースには名前の定義がありません。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
</context>
<context>
    <name>karakuri::OutputPanel</name>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>What the program shows is listed here. Double-click a line to go to that moment.</source>
        <translation>プログラムの出力がここに並びます。行をダブルクリックすると、その時点へ移動します。</translation>
    </message>
</context>
<context>
    <name>karakuri::Page</name>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>ウォッチ</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>スタック</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>ブレークポイント</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>トレース</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>問題（%1）</translation>
    </message>
    <message>
        <source>Side panels</source>
        <translation>横のパネル</translation>
    </message>
    <message>
        <source>Bottom panels</source>
        <translation>下のパネル</translation>
    </message>
</context>
<context>
    <name>karakuri::PagePictures</name>
    <message>
        <source>A picture of the board has been copied.</source>
        <translation>ボードの画像をコピーしました。</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 画像</translation>
    </message>
    <message>
        <source>Run or play the program first. The animation is made of that run.</source>
        <translation>先にプログラムを実行してください。その実行からアニメーションを作ります。</translation>
    </message>
    <message>
        <source>The program has errors, so there is nothing on its board.</source>
        <translation>プログラムにエラーがあるため、ボードには何もありません。</translation>
    </message>
</context>
<context>
    <name>karakuri::Palette</name>
    <message>
        <source>Nothing has those letters in its name.</source>
        <translation>その文字を含む名前はありません。</translation>
    </message>
    <message>
        <source>Go to Anything</source>
        <translation>何でも検索</translation>
    </message>
    <message>
        <source>Part of a name. Start with @ for symbols, / for files or &gt; for commands</source>
        <translation>名前の一部（先頭が @ ならシンボル、/ ならファイル、&gt; ならコマンド）</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>open in a tab</source>
        <translation>タブで開いています</translation>
    </message>
    <message>
        <source>panel</source>
        <translation>パネル</translation>
    </message>
</context>
<context>
    <name>karakuri::PanelTabs</name>
    <message>
        <source>Show the Panels</source>
        <translation>パネルを表示</translation>
    </message>
    <message>
        <source>Hide the Panels</source>
        <translation>パネルを隠す</translation>
    </message>
</context>
<context>
    <name>karakuri::PlaceList</name>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>defined here</source>
        <translation>定義</translation>
    </message>
    <message>
        <source>set here</source>
        <translation>代入</translation>
    </message>
</context>
<context>
    <name>karakuri::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>&amp;Editor</source>
        <translation>エディター(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>キー(&amp;K)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Close &amp;brackets, indent and number lines as I type</source>
        <translation>入力中に閉じ括弧、字下げ、行番号を補う(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>テーマ(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Font:</source>
        <translation>フォント(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Size in points:</source>
        <translation>サイズ（ポイント）(&amp;S):</translation>
    </message>
    <message>
        <source>Search the commands</source>
        <translation>コマンドを検索</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>該当するコマンドはありません。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド一覧</translation>
    </message>
    <message>
        <source>&amp;New keys:</source>
        <translation>新しいキー(&amp;N):</translation>
    </message>
    <message>
        <source>N&amp;o Keys</source>
        <translation>キーを解除(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Restore All</source>
        <translation>すべて既定に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>%1 is needed for typing. Add Ctrl or Alt, or take a function key.</source>
        <translation>%1 は文字の入力に必要です。Ctrl か Alt を加えるか、ファンクションキーを使ってください。</translation>
    </message>
    <message>
        <source>%1 has been taken from “%2”.</source>
        <translation>%1 を「%2」から外しました。</translation>
    </message>
</context>
<context>
    <name>karakuri::ProblemsPanel</name>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>問題はありません。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
</context>
<context>
    <name>karakuri::ProfilePanel</name>
    <message>
        <source>By line</source>
        <translation>行ごと</translation>
    </message>
    <message>
        <source>By label, function or rule</source>
        <translation>ラベル・関数・ルールごと</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>実行範囲</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>%1 of %2 lines have run</source>
        <translation>%2 行のうち %1 行を実行済み</translation>
    </message>
    <message>
        <source>never ran</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>partly</source>
        <translation>一部</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Run the program to see where its time goes.</source>
        <translation>プログラムを実行すると、どこに時間がかかっているかが分かります。</translation>
    </message>
</context>
<context>
    <name>karakuri::RenameDialog</name>
    <message>
        <source>Places that change</source>
        <translation>変更される箇所</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前の変更</translation>
    </message>
    <message>
        <source>&amp;New name:</source>
        <translation>新しい名前(&amp;N):</translation>
    </message>
    <message>
        <source>Places that change: %1</source>
        <translation>変更される箇所: %1</translation>
    </message>
    <message>
        <source>This is not safe: the program may behave differently because of the marked places.</source>
        <translation>この変更は安全ではありません。印の付いた箇所が原因で、動作が変わるおそれがあります。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Rename Anyway</source>
        <translation>それでも変更</translation>
    </message>
</context>
<context>
    <name>karakuri::RunMenu</name>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run or Continue</source>
        <translation>実行/続行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation>最初から実行(&amp;T)</translation>
    </message>
    <message>
        <source>Replay with the &amp;Edits</source>
        <translation>編集を反映して再生(&amp;E)</translation>
    </message>
    <message>
        <source>Save the Run &amp;as a Test…</source>
        <translation>実行をテストとして保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Verify Against a Saved Run…</source>
        <translation>実行記録と照合(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Many Runs…</source>
        <translation>連続実行(&amp;M)…</translation>
    </message>
    <message>
        <source>Save the Run</source>
        <translation>実行記録を保存</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>実行記録</translation>
    </message>
    <message>
        <source>Verify Against a Saved Run</source>
        <translation>実行記録と照合</translation>
    </message>
</context>
<context>
    <name>karakuri::SaveDialog</name>
    <message>
        <source>That would replace the source %1. Choose another name.</source>
        <translation>ソースファイル %1 が上書きされてしまいます。別の名前を指定してください。</translation>
    </message>
    <message>
        <source>That would replace %1, which %2 is made from. Choose another name.</source>
        <translation>%2 が使っているファイル %1 が上書きされてしまいます。別の名前を指定してください。</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>%1 を保存できませんでした: %2</translation>
    </message>
</context>
<context>
    <name>karakuri::Session</name>
    <message>
        <source>The program has errors, so it cannot run.</source>
        <translation>エラーがあるため実行できません。</translation>
    </message>
    <message>
        <source>The history is full, so the start of this run has been dropped.</source>
        <translation>履歴がいっぱいになったため、この実行の冒頭を破棄しました。</translation>
    </message>
</context>
<context>
    <name>karakuri::SourceView</name>
    <message>
        <source>Edited since this run began.</source>
        <translation>実行開始後に編集されています。</translation>
    </message>
    <message>
        <source>Replay with the Edits</source>
        <translation>編集を反映して再生</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から実行</translation>
    </message>
    <message>
        <source>Edit It</source>
        <translation>編集する</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>In the included file %1</source>
        <translation>インクルードファイル %1 の中です</translation>
    </message>
</context>
<context>
    <name>karakuri::SpeedControl</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>flat out</source>
        <translation>最高速</translation>
    </message>
    <message>
        <source>real pace</source>
        <translation>実機の速さ</translation>
    </message>
</context>
<context>
    <name>karakuri::StackPanel</name>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>The calls in progress appear here.</source>
        <translation>実行中の呼び出しがここに表示されます。</translation>
    </message>
    <message>
        <source>… %1 more calls …</source>
        <translation>… ほか %1 個の呼び出し …</translation>
    </message>
</context>
<context>
    <name>karakuri::StatusLine</name>
    <message>
        <source>Press F5 to run.</source>
        <translation>F5 で実行します。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Ln %1, Col %2</source>
        <translation>%1 行 %2 列</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>再生中…</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Waiting for input</source>
        <translation>入力待ち</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>終了しました</translation>
    </message>
    <message>
        <source>Paused at a breakpoint</source>
        <translation>ブレークポイントで一時停止中</translation>
    </message>
    <message>
        <source>Paused at the start of the history</source>
        <translation>履歴の先頭で一時停止中</translation>
    </message>
    <message>
        <source>Paused in the past. Going on replays the recorded inputs.</source>
        <translation>過去の時点で一時停止中です。続行すると記録した入力を再生します。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>The file&apos;s encoding and line ends. Click to change them.</source>
        <translation>ファイルの文字コードと改行コードです。クリックすると変更できます。</translation>
    </message>
</context>
<context>
    <name>karakuri::SurveyDialog</name>
    <message>
        <source>such as 012</source>
        <translation>例: 012</translation>
    </message>
    <message>
        <source>an expression</source>
        <translation>式</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>End each run at the first breakpoint</source>
        <translation>最初のブレークポイントで各実行を終える</translation>
    </message>
    <message>
        <source>Many Runs</source>
        <translation>連続実行</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>回数</translation>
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
        <source>&amp;Keys to press at random:</source>
        <translation>ランダムに押すキー(&amp;K):</translation>
    </message>
    <message>
        <source>&amp;Tally as each run ends:</source>
        <translation>終了時に集計する式(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Hunt for:</source>
        <translation>探す条件(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Runs:</source>
        <translation>実行回数(&amp;R):</translation>
    </message>
    <message>
        <source>The program has errors, so it cannot run.</source>
        <translation>エラーがあるため実行できません。</translation>
    </message>
    <message>
        <source>Give something to tally or to hunt for.</source>
        <translation>集計する式か、探す条件を入力してください。</translation>
    </message>
    <message>
        <source>The condition held in run %1, which is now open.</source>
        <translation>%1 回目の実行で条件が成り立ちました。その実行を開いています。</translation>
    </message>
    <message>
        <source>The condition never held in %1 runs.</source>
        <translation>%1 回実行しましたが、条件は一度も成り立ちませんでした。</translation>
    </message>
    <message>
        <source>%1 runs, of which %2 gave no value. Double-click a value to open a run that gave it.</source>
        <translation>%1 回実行しました（うち値なし %2 回）。値をダブルクリックすると、その値になった実行を開きます。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>such as 1..20, YES, NO</source>
        <translation>例: 1..20, YES, NO</translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation>厳密な確率</translation>
    </message>
    <message>
        <source>&amp;Answers to type:</source>
        <translation>入力する答え(&amp;A):</translation>
    </message>
    <message>
        <source>Commas part the choices, and 1..20 is any of those numbers. A semicolon ends the choices for one question.</source>
        <translation>候補はコンマで区切ります。1..20 はその範囲のどれかの数です。セミコロンで、次の入力待ちの候補に移ります。</translation>
    </message>
    <message>
        <source>%1 &amp;in a run:</source>
        <translation>1 回あたりの%1の上限(&amp;I):</translation>
    </message>
    <message>
        <source>Runs done</source>
        <translation>実行済みの回数</translation>
    </message>
    <message>
        <source>%1 runs ended at a question, since there are no answers to type.</source>
        <translation>入力する答えがないため、%1 回の実行が入力待ちで終わりました。</translation>
    </message>
</context>
<context>
    <name>karakuri::TabMenu</name>
    <message>
        <source>Open files</source>
        <translation>開いているファイル</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Close the &amp;Others</source>
        <translation>ほかのタブを閉じる(&amp;O)</translation>
    </message>
    <message>
        <source>Close Those to the &amp;Right</source>
        <translation>右側のタブを閉じる(&amp;R)</translation>
    </message>
    <message>
        <source>Close &amp;All</source>
        <translation>すべて閉じる(&amp;A)</translation>
    </message>
    <message>
        <source>Copy the &amp;Path</source>
        <translation>パスをコピー(&amp;P)</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>フォルダーを表示(&amp;F)</translation>
    </message>
</context>
<context>
    <name>karakuri::Timeline</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Drag to go back and forth in the run. Inputs are marked above the line, and outputs below.</source>
        <translation>ドラッグすると実行の時点を前後に移動できます。線の上の印は入力、下の印は出力です。</translation>
    </message>
</context>
<context>
    <name>karakuri::TracePanel</name>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Save Trace…</source>
        <translation>トレースを保存…</translation>
    </message>
    <message>
        <source>Save Trace</source>
        <translation>トレースを保存</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Pause the program to see what it did last.</source>
        <translation>プログラムを一時停止すると、直前の動きが表示されます。</translation>
    </message>
</context>
<context>
    <name>karakuri::VariablesPanel</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Variables appear here as the program runs.</source>
        <translation>プログラムを実行すると、変数がここに表示されます。</translation>
    </message>
    <message>
        <source>What Caused This?</source>
        <translation>書き込んだ時点へ戻る</translation>
    </message>
    <message>
        <source>Add Watch</source>
        <translation>ウォッチに追加</translation>
    </message>
    <message>
        <source>Stop When It Changes</source>
        <translation>変化したら停止</translation>
    </message>
    <message>
        <source>Copy Value</source>
        <translation>値をコピー</translation>
    </message>
</context>
<context>
    <name>karakuri::VerifyDialog</name>
    <message>
        <source>Verify %1</source>
        <translation>%1 と照合</translation>
    </message>
    <message>
        <source>&amp;Verify Again</source>
        <translation>もう一度照合(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Accept New Output</source>
        <translation>新しい出力を採用(&amp;A)</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>再生中…</translation>
    </message>
    <message>
        <source>The program has errors, so it cannot run.</source>
        <translation>エラーがあるため実行できません。</translation>
    </message>
    <message>
        <source>The program plays the same: all %1 outputs are as recorded.</source>
        <translation>動作は変わっていません。%1 件の出力はすべて記録どおりです。</translation>
    </message>
    <message>
        <source>Differences: %1. Choose one to stop the program there.</source>
        <translation>相違が %1 件あります。選ぶと、その時点でプログラムを止めます。</translation>
    </message>
</context>
<context>
    <name>karakuri::VersionsDialog</name>
    <message>
        <source>Two Versions of %1</source>
        <translation>%1 の 2 つの版</translation>
    </message>
    <message>
        <source>The file has changed since you began to edit it. Lines that only one version has are tinted. If you take the file&apos;s text, Undo brings yours back.</source>
        <translation>編集を始めた後でファイルが変更されています。片方にしかない行には色が付いています。ファイルの内容を採用しても、「元に戻す」で編集内容に戻せます。</translation>
    </message>
    <message>
        <source>&amp;Save Mine over the File</source>
        <translation>編集内容で上書き保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>編集を残す(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Take the File&apos;s Text</source>
        <translation>ファイルの内容を採用(&amp;T)</translation>
    </message>
    <message>
        <source>Mine, in the editor</source>
        <translation>エディターの編集内容</translation>
    </message>
    <message>
        <source>The file, on disk</source>
        <translation>ディスク上のファイル</translation>
    </message>
</context>
<context>
    <name>karakuri::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>標準サイズ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Wrap Long Lines</source>
        <translation>長い行を折り返す(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Fold or Unfold All</source>
        <translation>すべて折りたたむ/展開(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Switch Between Editor and Board</source>
        <translation>エディターとボードを切り替え(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>消音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>ダークテーマ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>表示言語(&amp;L)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>O&amp;utline</source>
        <translation>アウトライン(&amp;U)</translation>
    </message>
    <message>
        <source>Show or Hide the Si&amp;de Panels</source>
        <translation>横のパネルの表示/非表示(&amp;D)</translation>
    </message>
    <message>
        <source>Show or Hide the &amp;Bottom Panels</source>
        <translation>下のパネルの表示/非表示(&amp;B)</translation>
    </message>
    <message>
        <source>Show the Sour&amp;ce</source>
        <translation>ソースを表示(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Play Mode</source>
        <translation>プレイモード(&amp;P)</translation>
    </message>
</context>
<context>
    <name>karakuri::WatchesPanel</name>
    <message>
        <source>Expression</source>
        <translation>式</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Stop on change</source>
        <translation>変化で停止</translation>
    </message>
    <message>
        <source>Type an expression below to watch its value.</source>
        <translation>下の欄に式を入力すると、その値を監視できます。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add a watch</source>
        <translation>ウォッチ式を追加</translation>
    </message>
</context>
<context>
    <name>karakuri::WelcomePage</name>
    <message>
        <source>Recent:</source>
        <translation>最近のファイル:</translation>
    </message>
    <message>
        <source>Edit, run and debug games in four old languages. Click an example to play it.</source>
        <translation>4 つの懐かしい言語で、ゲームを書いて、動かして、デバッグ。サンプルはクリックするだけで遊べます。</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>New Program</source>
        <translation>新しいプログラム</translation>
    </message>
</context>
<context>
    <name>karakuri::Workspace</name>
    <message>
        <source>untitled-%1</source>
        <translation>無題-%1</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1 を開けませんでした。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Which language is %1 in?</source>
        <translation>%1 はどの言語で書かれていますか？</translation>
    </message>
    <message>
        <source>Open the program that it belongs to first.</source>
        <translation>先に、対応するプログラムを開いてください。</translation>
    </message>
    <message>
        <source>Open %1, which it belongs to, first.</source>
        <translation>先に、対応する %1 を開いてください。</translation>
    </message>
    <message>
        <source>A backup could not be recovered (%1). It is kept as %2.</source>
        <translation>復元できないバックアップがあります（%1）。%2 に残してあります。</translation>
    </message>
</context>
<context>
    <name>karakuri::ZipDialog</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>This zip holds several rules files. Choose one:</source>
        <translation>この zip にはルールファイルが複数あります。1 つ選んでください:</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Does not reopen the files that were open.</source>
        <translation>前回開いていたファイルを開きません。</translation>
    </message>
    <message>
        <source>Programs to open.</source>
        <translation>開くプログラム。</translation>
    </message>
</context>
</TS>
