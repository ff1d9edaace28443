#include "app/files/zip.h"

#include "app/files/disk.h"
#include "app/files/page_source.h"
#include "app/files/text_file.h"

#include <QDateTime>
#include <QDir>
#include <QTemporaryDir>

#include <cstring>
#include <mutex>
#include <zip.h>

namespace karakuri {
namespace {

constexpr zip_int64_t mostMembers = 20'000;
constexpr zip_uint64_t mostUnpacked = zip_uint64_t{256} << 20;

template <auto release>
struct Releaser {
    void operator()(auto *handle) const { release(handle); }
};
using Archive = std::unique_ptr<zip_t, Releaser<zip_discard>>;

Message unreadableZip(const char *cause)
{
    return Message::tr("The zip cannot be read: %1").arg(cause);
}

/// A zip that is open for reading.
struct ZipIndex {
    QString stamp;
    Archive archive;
    QMap<QString, zip_stat_t> members;
};

/// It changes whenever the file does.
QString stampOf(const QString &zip)
{
    const QFileInfo info(zip);
    return QString::number(
        qHashMulti(0, info.canonicalFilePath(), info.size(), info.lastModified()), 16);
}

Result<Archive> archiveOf(const QByteArray &zip)
{
    // libzip frees the copy when it closes the archive.
    void *copy = std::memcpy(std::malloc(zip.size() + 1), zip.constData(), zip.size());
    zip_source_t *buffer = zip_source_buffer_create(copy, zip.size(), 1, nullptr);
    zip_error_t error;
    zip_error_init(&error);
    if (Archive archive{zip_open_from_source(buffer, ZIP_RDONLY, &error)})
        return archive;
    zip_source_free(buffer);
    const Message fault = unreadableZip(zip_error_strerror(&error));
    zip_error_fini(&error);
    return fault;
}

Result<Archive> archiveInPage(const QByteArray &page)
{
    const std::optional<Result<PageSource>> source = readPageSource(page);
    if (!source || !*source)
        return source ? source->error() : Message::tr("There is no such file");
    if (Result<Archive> archive = archiveOf((*source)->zip))
        return archive;
    return Message::tr("The source in this page is damaged or cut short");
}

/// It is read whole, since on Windows nobody could replace a file that was kept open.
Result<Archive> openArchive(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    return isWebPage(path) ? archiveInPage(*bytes) : archiveOf(*bytes);
}

Result<ZipIndex> readIndex(const QString &zip)
{
    Result<Archive> archive = openArchive(zip);
    if (!archive)
        return archive.error();
    const zip_int64_t count = zip_get_num_entries(archive->get(), 0);
    if (count > mostMembers)
        return Message::tr("The zip holds more than the limit of %1 files").arg(mostMembers);

    std::vector<zip_stat_t> entries(static_cast<std::size_t>(count));
    QByteArrayList rawNames;
    zip_uint64_t unpacked = 0;
    for (zip_stat_t &entry : entries) {
        const auto number = static_cast<zip_uint64_t>(rawNames.size());
        if (zip_stat_index(archive->get(), number, ZIP_FL_ENC_RAW, &entry) != 0)
            return unreadableZip(zip_strerror(archive->get()));
        unpacked += std::min(entry.size, mostUnpacked + 1);
        rawNames << entry.name;
    }
    if (unpacked > mostUnpacked)
        return Message::tr("Unpacked, the zip is larger than the limit of %1 MB")
            .arg(mostUnpacked >> 20);

    // Windows writes the names in its own encoding, and does not say which that is.
    const Result<DecodedText> all = decodeText(rawNames.join(' '));
    if (!all)
        return Message::tr("The names in the zip cannot be read: %1").arg(all.error());
    ZipIndex index{stampOf(zip), std::move(*archive)};
    for (const zip_stat_t &entry : entries) {
        const Result<DecodedText> decoded = decodeText(entry.name, all->format.encoding);
        QStringList parts =
            QString::fromStdString(decoded ? decoded->text : "").replace('\\', '/').split('/');
        if (parts.last().isEmpty())
            continue;
        parts.removeIf([](const QString &part) { return part.count('.') == part.size(); });
        index.members.insert(parts.join('/'), entry);
    }
    return index;
}

/// Rules ask for hundreds of images in a row, so the last zip stays open.
struct {
    std::mutex mutex;
    ZipIndex index;
} lastZip;

template <typename Use>
std::invoke_result_t<Use, const ZipIndex &> withIndexOf(const QString &zip, const Use &use)
{
    auto &[mutex, last] = lastZip;
    const std::lock_guard lock(mutex);
    if (last.stamp != stampOf(zip)) {
        Result<ZipIndex> index = readIndex(zip);
        if (!index)
            return index.error();
        last = std::move(*index);
    }
    return use(last);
}

Result<zip_stat_t> entryIn(const ZipIndex &index, const QString &name)
{
    if (!index.members.contains(name))
        return Message::tr("There is no such file");
    return index.members[name];
}

QString folderForCopiesOf(const QString &zip)
{
    static const QTemporaryDir folder;
    return folder.isValid() ? folder.filePath(stampOf(zip)) + '/' : QString();
}

/// Takes the bytes of a zip, or none for a new one. `edit` gives false if it fails.
Result<QByteArray> editZip(const QByteArray &original, const std::function<bool(zip_t *)> &edit)
{
    const std::unique_ptr<zip_source_t, Releaser<zip_source_free>> buffer(
        zip_source_buffer_create(original.constData(), original.size(), 0, nullptr));
    Archive archive(
        zip_open_from_source(buffer.get(), original.isEmpty() ? ZIP_TRUNCATE : 0, nullptr));
    if (!archive)
        return unreadableZip(zip_error_strerror(zip_source_error(buffer.get())));
    zip_source_keep(buffer.get());
    if (!edit(archive.get()) || zip_close(archive.get()) != 0)
        return Message::tr("The file could not be written: %1").arg(zip_strerror(archive.get()));
    // Closing has freed it.
    std::ignore = archive.release();

    zip_stat_t written;
    zip_source_stat(buffer.get(), &written);
    QByteArray bytes(static_cast<qsizetype>(written.size), '\0');
    zip_source_open(buffer.get());
    zip_source_read(buffer.get(), bytes.data(), written.size);
    zip_source_close(buffer.get());
    return bytes;
}

} // namespace

bool isZip(const QString &path)
{
    return path.endsWith(".zip", Qt::CaseInsensitive) && QFileInfo(path).isFile();
}

std::optional<ZipMember> zipMemberAt(const QString &path)
{
    for (qsizetype slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
        const ZipMember member{path.left(slash), path.mid(slash + 1)};
        if (isZip(member.zip) ||
            (isWebPage(member.zip) && !member.name.isEmpty() && QFileInfo(member.zip).isFile()))
            return member;
    }
    return std::nullopt;
}

QString fileOnDisk(const QString &path)
{
    const std::optional<ZipMember> member = zipMemberAt(path);
    return member ? member->zip : path;
}

Result<QStringList> listZip(const QString &zip)
{
    return withIndexOf(zip, [](const ZipIndex &index) { return Result(index.members.keys()); });
}

Result<QByteArray> readZipMember(const ZipMember &member, qint64 limit)
{
    return withIndexOf(member.zip, [&](const ZipIndex &index) -> Result<QByteArray> {
        const Result<zip_stat_t> entry = entryIn(index, member.name);
        if (!entry)
            return entry.error();
        const auto size = static_cast<qint64>(entry->size);
        if (size > limit)
            return Message::tr("The file is larger than the limit of %1 MB").arg(limit >> 20);
        const std::unique_ptr<zip_file_t, Releaser<zip_fclose>> file(
            zip_fopen_index(index.archive.get(), entry->index, 0));
        if (!file)
            return unreadableZip(zip_strerror(index.archive.get()));
        // Reading on past the end checks both the checksum and the size that the index claims.
        QByteArray bytes(size, '\0');
        char beyond = 0;
        if (zip_fread(file.get(), bytes.data(), entry->size) != size ||
            zip_fread(file.get(), &beyond, 1) != 0)
            return Message::tr("The zip is damaged: %1 does not unpack")
                .arg(member.name.toStdString());
        return bytes;
    });
}

QString copyOutOfZip(const ZipMember &member)
{
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    const QString copies = folderForCopiesOf(member.zip);
    const QString folder = copies + QString::number(qHash(member.name), 16);
    QString path = folder + '/' + QFileInfo(member.name).fileName();
    if (copies.isEmpty() || !QDir().mkpath(folder))
        return {};
    if (QFileInfo(path).isFile())
        return path;
    const Result<QByteArray> bytes = readZipMember(member, maxFileSize);
    QFile copy(path);
    if (bytes && copy.open(QIODevice::WriteOnly) && copy.write(*bytes) == bytes->size() &&
        copy.flush())
        return path;
    copy.remove();
    return {};
}

bool isCopyOutOf(const QString &zip, const QString &path)
{
    const QString copies = folderForCopiesOf(zip);
    return !copies.isEmpty() && path.startsWith(copies);
}

Result<QByteArray> packZip(const QMap<QString, QByteArray> &files)
{
    return editZip({}, [&](zip_t *archive) {
        for (auto file = files.begin(); file != files.end(); ++file) {
            zip_source_t *content = zip_source_buffer(archive, file->constData(), file->size(), 0);
            if (zip_file_add(archive, file.key().toUtf8(), content, ZIP_FL_ENC_UTF_8) < 0) {
                zip_source_free(content);
                return false;
            }
        }
        return true;
    });
}

Result<QByteArray> repackZip(const ZipMember &replaced, const QByteArray &bytes)
{
    if (isWebPage(replaced.zip)) {
        return Message::tr("A playable page cannot be changed in place. Export the game as a zip, "
                           "and edit that");
    }
    const Result<zip_stat_t> entry = withIndexOf(
        replaced.zip, [&](const ZipIndex &index) { return entryIn(index, replaced.name); });
    if (!entry)
        return entry.error();
    const Result<QByteArray> original = readFile(replaced.zip);
    if (!original)
        return original.error();
    return editZip(*original, [&](zip_t *archive) {
        zip_source_t *content = zip_source_buffer(archive, bytes.constData(), bytes.size(), 0);
        const bool isTaken = zip_file_replace(archive, entry->index, content, 0) == 0;
        if (!isTaken)
            zip_source_free(content);
        return isTaken;
    });
}

} // namespace karakuri
