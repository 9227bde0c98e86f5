import type { Text } from './text.js';

/** The support chat's set answers. Each `…Topic` is a pattern for the questions that get the answer after it. */
// prettier-ignore
export const CHAT = {
  name: ['Support chat', 'Assistance en ligne', 'Hulp via chat', '在线客服', '網上客服', 'Hilfe im Chat'],
  title: ['Client services', 'Service clients', 'Klantendienst', '客户服务', '客戶服務', 'Kundenservice'],
  messages: ['Messages', 'Messages', 'Berichten', '消息', '訊息', 'Nachrichten'],
  yours: ['Your message', 'Votre message', 'Uw bericht', '您的消息', '您的訊息', 'Ihre Nachricht'],
  send: ['Send', 'Envoyer', 'Stuur', '发送', '傳送', 'Senden'],
  greeting: ['Good day, {name}. Ask me about bidding, selling or shipping.', 'Bonjour {name}. Une question sur les enchères, la vente ou la livraison ?', 'Goedendag, {name}. Vraag me iets over bieden, verkopen of verzenden.', '{name}，您好。欢迎咨询竞投、委托或运送事宜。', '{name}，您好。歡迎查詢競投、委託或運送事宜。', 'Guten Tag, {name}. Fragen Sie mich zu Geboten, Verkauf oder Versand.'],
  bidTopic: ['bid|buy|register', 'ench|achet|inscri', 'bied|bod|\\bko[op]|registr', '竞投|出价|买', '競投|出價|買', 'biet|gebot|\\bkauf|registr'],
  bid: ['Open a lot and choose “Place a bid”. Your bids are listed under My account.', 'Ouvrez un lot et choisissez « Enchérir ». Vos enchères figurent dans Mon compte.', 'Open een kavel en kies ‘Een bod plaatsen’. Uw biedingen staan onder Mijn account.', '打开拍品并选择“出价”。您的出价列于“我的账户”。', '開啟拍品並選擇「出價」。您的出價列於「我的帳戶」。', 'Öffnen Sie ein Los und wählen Sie „Gebot abgeben“. Ihre Gebote stehen unter Mein Konto.'],
  sellTopic: ['sell|valu|worth', 'vend|vente|estim|valeur', 'verko|schat|waard', '委托|卖|估价', '委託|賣|估價', 'verkauf|schätz|wert'],
  sell: ['Estimates are free. Bring the object to any saleroom or valuation day.', 'L’estimation est gratuite. Apportez l’objet en salle ou lors d’une journée d’estimation.', 'Een schatting is gratis. Breng het object naar een veilingzaal of taxatiedag.', '估价免费。请将藏品带到任一拍卖厅或估价日现场。', '估價免費。請將藏品帶到任何拍賣廳或估價日現場。', 'Schätzungen sind kostenlos. Bringen Sie das Objekt in einen Saal oder zu einem Expertentag.'],
  shipTopic: ['ship|deliver|collect', 'livr|expédi|retir', 'verzend|lever|afhal', '运|寄|提货', '運|寄|提貨', 'versand|liefer|abhol'],
  ship: ['You can collect in person, or we can pack and ship worldwide.', 'Retirez votre lot sur place, ou nous l’expédions dans le monde entier.', 'U kunt zelf afhalen, of wij verpakken en verzenden wereldwijd.', '您可亲自提货，我们也可包装并运往全球。', '您可親自提貨，我們亦可包裝並運往全球。', 'Holen Sie es selbst ab, oder wir verpacken und versenden weltweit.'],
  other: ['I am an automatic sample, and know only about bidding, selling and shipping.', 'Je suis un exemple automatique : je ne connais que les enchères, la vente et la livraison.', 'Ik ben een automatisch voorbeeld en weet alleen iets over bieden, verkopen en verzenden.', '我是自动示例，只能解答竞投、委托和运送问题。', '我是自動示範，只能解答競投、委託和運送問題。', 'Ich bin ein automatisches Beispiel und kenne nur Gebote, Verkauf und Versand.'],
} satisfies Record<string, Text>;
