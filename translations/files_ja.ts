<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Sharing</name>
    <message>
        <source>PNG picture</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 画像</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>プリンターにページを送れませんでした。</translation>
    </message>
    <message>
        <source>%1 was not saved. %2</source>
        <translation>%1 は保存されませんでした。%2</translation>
    </message>
</context>
<context>
    <name>karakuri::ArticleOffer</name>
    <message>
        <source>This looks like an article with a listing in it.</source>
        <translation>プログラムリストを含む記事のようです。</translation>
    </message>
    <message>
        <source>This looks like an article with %1 listings in it.</source>
        <translation>プログラムリストを %1 本含む記事のようです。</translation>
    </message>
    <message>
        <source>Open %1, Lines %2–%3</source>
        <translation>%1（%2～%3 行目）を開く</translation>
    </message>
    <message>
        <source>Open a Listing</source>
        <translation>リストを開く</translation>
    </message>
    <message>
        <source>Open %1, Lines %2–%3 (Has Errors)</source>
        <translation>%1（%2～%3 行目、エラーあり）を開く</translation>
    </message>
</context>
<context>
    <name>karakuri::Desk</name>
    <message>
        <source>A backup could not be recovered (%1). It is kept as %2.</source>
        <translation>復元できないバックアップがあります（%1）。%2 に残してあります。</translation>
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
        <source>A picture of the board has been copied.</source>
        <translation>ボードの画像をコピーしました。</translation>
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
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>There is no listing in the clipboard.</source>
        <translation>クリップボードにプログラムリストが見つかりません。</translation>
    </message>
    <message>
        <source>listing-%1</source>
        <translation>リスト%1</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>エクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>Copy for an Art&amp;icle</source>
        <translation>記事用にコピー(&amp;I)</translation>
    </message>
    <message>
        <source>Paste Listin&amp;gs from an Article</source>
        <translation>記事からリストを貼り付け(&amp;G)</translation>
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
    <message>
        <source>Compare…</source>
        <translation>比較…</translation>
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
        <translation>他のフォルダーのインクルードも載せる(&amp;I)</translation>
    </message>
</context>
<context>
    <name>karakuri::FormatButton</name>
    <message>
        <source>UTF-8 with BOM</source>
        <translation>UTF-8（BOM 付き）</translation>
    </message>
    <message>
        <source>Encoding and &amp;Line Ends</source>
        <translation>文字コードと改行コード(&amp;L)</translation>
    </message>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1（推定）</translation>
    </message>
    <message>
        <source>The file&apos;s encoding and line ends. Click to change them.</source>
        <translation>ファイルの文字コードと改行コードです。クリックすると変更できます。</translation>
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
    <message>
        <source>Save as UTF-8</source>
        <translation>UTF-8 で保存</translation>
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
</context>
<context>
    <name>karakuri::Safekeeper</name>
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
        <source>Unsaved work cannot be backed up: %1</source>
        <translation>未保存の内容をバックアップできません: %1</translation>
    </message>
    <message>
        <source>The run cannot be resumed: %1</source>
        <translation>実行を再開できません: %1</translation>
    </message>
    <message>
        <source>The last game cannot be read. It is kept as %1.</source>
        <translation>前回の対局を読み込めません。%1 に残してあります。</translation>
    </message>
    <message>
        <source>The game cannot be resumed: its backup is damaged.</source>
        <translation>バックアップが壊れているため、対局を再開できません。</translation>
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
</TS>
