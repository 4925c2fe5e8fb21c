#pragma once

#include <QCoreApplication>
#include <QString>

#include <exception>
#include <functional>
#include <utility>

namespace cardmatch {

/// Something about a stored file that the player should know. It is put into words only when it is
/// shown, because the language is itself read from a file.
struct StorageNotice {
    enum class Kind { Damaged, Newer, Unreadable, Unwritable };

    Kind kind = Kind::Damaged;
    QString path;   ///< For a damaged or newer file, where it is now kept.
    QString reason; ///< The system's, for a file that could not be read or written.

    [[nodiscard]] QString text() const;

    Q_DECLARE_TR_FUNCTIONS(cardmatch::StorageNotice)
};

using Notify = std::function<void(const StorageNotice&)>;

/// A file could not be read or written. It is as it was before.
class StorageError final : public std::exception {
public:
    explicit StorageError(StorageNotice notice) : notice_(std::move(notice)) {}

    [[nodiscard]] const StorageNotice& notice() const { return notice_; }
    [[nodiscard]] const char* what() const noexcept override { return "a file is out of reach"; }

private:
    StorageNotice notice_;
};

/// Runs `work`, and tells of a StorageError instead of passing it on.
template <typename Work>
void attempt(const Notify& notify, Work work) {
    try {
        work();
    } catch (const StorageError& error) {
        notify(error.notice());
    }
}

} // namespace cardmatch
