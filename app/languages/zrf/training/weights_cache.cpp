#include "app/languages/zrf/training/weights_cache.h"

#include "app/files/disk.h"
#include "app/files/user_folders.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

namespace karakuri::zrf {

namespace {

/// What even the smallest file takes on the disk.
constexpr qint64 blockSize = 4096;

QByteArray checksumOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

} // namespace

WeightsCache::WeightsCache() : WeightsCache(cacheFolder() + "/weights", usualCapacity) {}

WeightsCache::WeightsCache(QString folder, qint64 capacity)
    : m_folder(std::move(folder)), m_capacity(capacity)
{}

/// A file is the weights' text and then its checksum, since a changed digit would still read.
std::optional<Weights> WeightsCache::read(const Rules &rules, Shelf shelf) const
{
    const QString path = pathOf(rules, shelf);
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return std::nullopt;
    const QByteArray text = bytes->left(bytes->lastIndexOf('\n') + 1);
    if (bytes->mid(text.size()) != checksumOf(text))
        return std::nullopt;
    Result<Weights> weights = readWeights(text.toStdString());
    if (!weights)
        return std::nullopt;
    if (QFile file(path); file.open(QFile::ReadOnly))
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return std::move(*weights);
}

std::optional<Weights> WeightsCache::recall(const Rules &rules) const
{
    const std::optional<Weights> own = read(rules, Shelf::Own);
    return own ? own : read(rules, Shelf::Latest);
}

std::optional<Message> WeightsCache::keep(const Rules &rules, const Weights &weights) const
{
    const std::optional<Message> fault = write(pathOf(rules, Shelf::Own), weights);
    return fault ? fault : write(pathOf(rules, Shelf::Latest), weights);
}

void WeightsCache::forget(const Rules &rules) const
{
    for (const Shelf shelf : {Shelf::Own, Shelf::Latest})
        QFile::remove(pathOf(rules, shelf));
}

void WeightsCache::carryOver(const Rules &from, const Rules &to) const
{
    const QString path = pathOf(to, Shelf::Latest);
    if (from.title != to.title || QFile::exists(path))
        return;
    if (const std::optional<Weights> weights = recall(from))
        write(path, *weights);
}

QString WeightsCache::pathOf(const Rules &rules, Shelf shelf) const
{
    QByteArray key;
    const auto add = [&key](std::string_view part) {
        key.append(QByteArray::number(qint64(part.size()))).append(':').append(part);
    };
    add(rules.title);
    if (shelf == Shelf::Latest) {
        add(rules.sources.front().path());
        return m_folder + "/latest-" + checksumOf(key);
    }
    for (const SourceFile &source : rules.sources)
        add(source.text());
    for (const Parameter &parameter : rules.parameters)
        add(std::to_string(parameter.value));
    return m_folder + "/rules-" + checksumOf(key);
}

std::optional<Message> WeightsCache::write(const QString &path, const Weights &weights) const
{
    QDir().mkpath(m_folder);
    const QByteArray text = QByteArray::fromStdString(writeWeights(weights));
    std::optional<Message> fault = writeFileAtomically(path, text + checksumOf(text));
    trim();
    return fault;
}

void WeightsCache::trim() const
{
    qint64 size = 0;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList(QDir::Files, QDir::Time)) {
        size += std::max(file.size(), blockSize);
        if (size > m_capacity)
            QFile::remove(file.filePath());
    }
}

} // namespace karakuri::zrf
