// The refusals and mails that a visitor may get to read. The translations are model-written.
import { acceptedLanguages, BUILT_IN_LOCALES, type Locales, matchTag } from '../../i18n/locales.js';

const LANGUAGES: Locales = new Map([...BUILT_IN_LOCALES, ['de', { tag: 'de-DE', name: 'Deutsch' }]]);

/** A text in each of those languages. */
export type Text = readonly [en: string, fr: string, nlBe: string, zhCn: string, zhHk: string, de: string];

/** The tag of the language that a call is answered in. */
export const languageOf = (request: Request): string =>
  acceptedLanguages(request.headers.get('Accept-Language')).find((tag) => matchTag(tag, LANGUAGES)) ?? 'en';

export const say = (text: Text, tag: string): string =>
  text[[...LANGUAGES.keys()].indexOf(matchTag(tag, LANGUAGES) ?? 'en')] ?? text[0];

// prettier-ignore
export const REASONS = {
  required: ['This field is required.', 'Ce champ est obligatoire.', 'Dit veld is verplicht.', '此项为必填项。', '此欄必須填寫。', 'Dieses Feld ist erforderlich.'],
  email: ['Enter a valid email address.', 'Saisissez une adresse e-mail valide.', 'Voer een geldig e-mailadres in.', '请输入有效的电子邮箱。', '請輸入有效的電郵地址。', 'Geben Sie eine gültige E-Mail-Adresse ein.'],
  phone: ['Enter a phone number of 6 to 15 digits.', 'Saisissez un numéro de 6 à 15 chiffres.', 'Voer een telefoonnummer van 6 tot 15 cijfers in.', '请输入6至15位数字的电话号码。', '請輸入6至15位數字的電話號碼。', 'Geben Sie eine Telefonnummer mit 6 bis 15 Ziffern ein.'],
  taken: ['An account with this email address already exists.', 'Un compte existe déjà pour cette adresse e-mail.', 'Er bestaat al een account met dit e-mailadres.', '此电子邮箱已注册账户。', '此電郵地址已登記帳戶。', 'Mit dieser E-Mail-Adresse besteht bereits ein Konto.'],
  wrongLogin: ['The email address or password is wrong.', 'L’adresse e-mail ou le mot de passe est incorrect.', 'Het e-mailadres of wachtwoord is onjuist.', '电子邮箱或密码不正确。', '電郵地址或密碼不正確。', 'Die E-Mail-Adresse oder das Passwort ist falsch.'],
  badToken: ['The token is missing, invalid or expired.', 'Le jeton est absent, invalide ou expiré.', 'Het token ontbreekt, is ongeldig of is verlopen.', '令牌缺失、无效或已过期。', '權杖遺失、無效或已過期。', 'Das Token fehlt, ist ungültig oder abgelaufen.'],
  wrongCode: ['This code is wrong.', 'Ce code est incorrect.', 'Deze code is onjuist.', '验证码不正确。', '驗證碼不正確。', 'Dieser Code ist falsch.'],
  spentCode: ['This code can no longer be used.', 'Ce code n’est plus valable.', 'Deze code is niet meer geldig.', '该验证码已失效。', '此驗證碼已失效。', 'Dieser Code gilt nicht mehr.'],
  spentLink: ['This link has expired or has been used.', 'Ce lien a expiré ou a déjà été utilisé.', 'Deze link is verlopen of al gebruikt.', '此链接已过期或已被使用。', '此連結已過期或已被使用。', 'Dieser Link ist abgelaufen oder wurde schon verwendet.'],
} satisfies Record<string, Text>;

export const tooShort = (min: number): Text => [
  `Use at least ${min} characters.`,
  `Utilisez au moins ${min} caractères.`,
  `Gebruik minstens ${min} tekens.`,
  `请至少使用${min}个字符。`,
  `請至少使用${min}個字元。`,
  `Verwenden Sie mindestens ${min} Zeichen.`,
];

export const tooLong = (max: number): Text => [
  `Use at most ${max} characters.`,
  `Utilisez au plus ${max} caractères.`,
  `Gebruik hoogstens ${max} tekens.`,
  `最多可使用${max}个字符。`,
  `最多可使用${max}個字元。`,
  `Verwenden Sie höchstens ${max} Zeichen.`,
];

export const lockedFor = (seconds: number): Text => [
  `Too many attempts. Try again in ${seconds} seconds.`,
  `Trop de tentatives. Réessayez dans ${seconds} secondes.`,
  `Te veel pogingen. Probeer het over ${seconds} seconden opnieuw.`,
  `尝试次数过多，请在${seconds}秒后重试。`,
  `嘗試次數過多，請於${seconds}秒後再試。`,
  `Zu viele Versuche. Versuchen Sie es in ${seconds} Sekunden erneut.`,
];

export const codeSentTo = (address: string): Text => [
  `We sent a code to ${address}.`,
  `Nous avons envoyé un code à ${address}.`,
  `We hebben een code naar ${address} gestuurd.`,
  `验证码已发送至 ${address}。`,
  `驗證碼已發送至 ${address}。`,
  `Wir haben einen Code an ${address} gesendet.`,
];

// prettier-ignore
export const RESET_MAIL = {
  subject: ['Reset your password', 'Réinitialisez votre mot de passe', 'Stel uw wachtwoord opnieuw in', '重置您的密码', '重設您的密碼', 'Setzen Sie Ihr Passwort zurück'],
  text: [
    'Somebody asked to reset your password. The link works once. If it was not you, there is nothing to do.',
    'Quelqu’un a demandé à réinitialiser votre mot de passe. Le lien ne sert qu’une fois. Si ce n’était pas vous, il n’y a rien à faire.',
    'Iemand heeft gevraagd uw wachtwoord opnieuw in te stellen. De link werkt één keer. Was u het niet, dan hoeft u niets te doen.',
    '有人申请重置您的密码。此链接仅可使用一次。如非本人操作，请忽略此邮件。',
    '有人申請重設您的密碼。此連結只可使用一次。如非本人操作，請不必理會。',
    'Jemand möchte Ihr Passwort zurücksetzen. Der Link gilt einmal. Wenn Sie es nicht waren, müssen Sie nichts tun.',
  ],
  action: ['Choose a new password', 'Choisir un nouveau mot de passe', 'Kies een nieuw wachtwoord', '设置新密码', '設定新密碼', 'Neues Passwort wählen'],
} satisfies Record<string, Text>;

// prettier-ignore
export const CODE_MAIL = {
  subject: ['Your code', 'Votre code', 'Uw code', '您的验证码', '您的驗證碼', 'Ihr Code'],
  text: ['Enter this code to log in.', 'Saisissez ce code pour vous connecter.', 'Voer deze code in om u aan te melden.', '请输入此验证码以登录。', '請輸入此驗證碼以登入。', 'Geben Sie diesen Code ein, um sich anzumelden.'],
} satisfies Record<string, Text>;

export const greeting = (name: string): Text => [
  `Dear ${name},`,
  `Bonjour ${name},`,
  `Beste ${name},`,
  `${name}，您好：`,
  `${name}，您好：`,
  `Guten Tag, ${name},`,
];
