#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace cardmatch {

struct MailPart {
    QString fileName; ///< Empty for the message itself.
    QByteArray content;
};

/// What results need of the formats plugin.
class MailReader {
public:
    virtual ~MailReader() = default;

    /// Of a saved mail or a mailbox, with those of any mail that it forwards.
    [[nodiscard]] virtual QList<MailPart> partsOfMail(const QByteArray& mail) const = 0;
};

} // namespace cardmatch
