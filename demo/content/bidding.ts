import type { Text } from './text.js';

// prettier-ignore
export const BIDDING = {
  bid: ['Place a bid', 'Enchérir', 'Een bod plaatsen', '出价', '出價', 'Gebot abgeben'],
  amount: ['Your highest bid', 'Votre enchère maximale', 'Uw hoogste bod', '您的最高出价', '您的最高出價', 'Ihr Höchstgebot'],
  from: ['Bidding starts at', 'Mise à prix :', 'Het bieden begint bij', '起拍价', '起拍價', 'Gebote ab'],
  confirm: ['Confirm bid', 'Confirmer l’enchère', 'Bod bevestigen', '确认出价', '確認出價', 'Gebot bestätigen'],
  sending: ['Sending…', 'Envoi…', 'Bezig met verzenden…', '正在提交…', '正在提交…', 'Wird gesendet…'],
  standing: ['Your bid so far:', 'Votre enchère actuelle :', 'Uw huidige bod:', '您目前的出价：', '您目前的出價：', 'Ihr bisheriges Gebot:'],
  currency: ['Please bid in', 'Veuillez enchérir en', 'Bied in', '出价货币须为', '出價貨幣須為', 'Bitte bieten Sie in'],
  placed: ['Your bid of {} has been placed.', 'Votre enchère de {} est enregistrée.', 'Uw bod van {} is geplaatst.', '您的出价{}已提交。', '您的出價{}已提交。', 'Ihr Gebot über {} ist eingegangen.'],
  unsure: ['We got no confirmation. Please send it again: it will count only once.', 'Nous n’avons pas reçu de confirmation. Veuillez renvoyer : cela ne comptera qu’une fois.', 'We kregen geen bevestiging. Verzend het opnieuw: het telt maar één keer.', '未收到确认，请重新提交，不会重复计算。', '未收到確認，請重新提交，不會重複計算。', 'Wir haben keine Bestätigung erhalten. Bitte senden Sie erneut: Es zählt nur einmal.'],
  register: ['Register to bid', 'S’inscrire pour enchérir', 'Registreren om te bieden', '登记竞投', '登記競投', 'Zum Bieten registrieren'],
  paddleText: ['We will keep a paddle for you, for the saleroom and for bidding online.', 'Nous vous réservons un numéro, pour enchérir en salle et en ligne.', 'We houden een biednummer voor u klaar, voor de zaal en voor online.', '我们将为您保留竞投号牌，现场及网上均可使用。', '我們將為您保留競投號牌，現場及網上均可使用。', 'Wir reservieren Ihnen eine Bieternummer, für den Saal und online.'],
  paddleAction: ['Reserve my paddle', 'Réserver mon numéro', 'Mijn biednummer reserveren', '保留号牌', '保留號牌', 'Bieternummer reservieren'],
  registered: ['You are registered, with paddle {}.', 'Votre inscription porte le numéro {}.', 'U bent geregistreerd, met biednummer {}.', '登记成功，您的号牌为{}。', '登記成功，您的號牌為{}。', 'Sie sind registriert, mit der Bieternummer {}.'],
  wholeNumber: ['Enter a whole number above zero.', 'Saisissez un nombre entier supérieur à zéro.', 'Voer een geheel getal groter dan nul in.', '请输入大于零的整数。', '請輸入大於零的整數。', 'Geben Sie eine ganze Zahl über null ein.'],
  closedLot: ['This lot takes no online bids.', 'Ce lot n’accepte pas d’enchères en ligne.', 'Op dit kavel kunt u niet online bieden.', '此拍品不接受网上竞投。', '此拍品不接受網上競投。', 'Für dieses Los sind keine Online-Gebote möglich.'],
  closedSale: ['This sale is not open for registration.', 'Les inscriptions à cette vente sont fermées.', 'Voor deze veiling kunt u zich niet registreren.', '此拍卖未开放登记。', '此拍賣未開放登記。', 'Für diese Auktion ist keine Registrierung möglich.'],
  unknown: ['We could not find out whether you have bid already.', 'Nous n’avons pas pu vérifier si vous avez déjà enchéri.', 'We konden niet nagaan of u al geboden hebt.', '暂时无法确认您是否已出价。', '暫時無法確認您是否已出價。', 'Wir konnten nicht feststellen, ob Sie schon geboten haben.'],
  room: ['Bidding room', 'Salle d’enchères', 'Biedzaal', '竞投室', '競投室', 'Bietraum'],
  leave: ['Leave the bidding room', 'Quitter la salle d’enchères', 'De biedzaal verlaten', '离开竞投室', '離開競投室', 'Bietraum verlassen'],
  lots: ['Lots', 'Lots', 'Kavels', '拍品', '拍品', 'Lose'],
} satisfies Record<string, Text>;

export const bidTooLow = (amount: string): Text => [
  `Bidding on this lot starts at ${amount}.`,
  `Les enchères sur ce lot débutent à ${amount}.`,
  `Het bieden op dit kavel begint bij ${amount}.`,
  `此拍品的起拍价为${amount}。`,
  `此拍品的起拍價為${amount}。`,
  `Gebote für dieses Los beginnen bei ${amount}.`,
];

export const bidTooHigh = (amount: string): Text => [
  `To bid more than ${amount}, please speak to the saleroom.`,
  `Pour enchérir au-delà de ${amount}, veuillez contacter la salle des ventes.`,
  `Neem contact op met de veilingzaal om meer dan ${amount} te bieden.`,
  `如出价高于${amount}，请联系拍卖厅。`,
  `如出價高於${amount}，請聯絡拍賣廳。`,
  `Für Gebote über ${amount} wenden Sie sich bitte an den Auktionssaal.`,
];
