import type { Article } from './articles.js';
import { HOME } from './home.js';

export const SELL: Article = {
  id: 'sell',
  name: HOME.sellAction,
  intro: [
    'One object or a whole house: it begins with a conversation.',
    'Un objet ou toute une demeure : tout commence par une conversation.',
    'Eén object of een heel huis: het begint met een gesprek.',
    '一件藏品或整座宅邸，都从一次交谈开始。',
    '一件藏品或整座宅邸，都從一次交談開始。',
    'Ein Objekt oder ein ganzes Haus: Es beginnt mit einem Gespräch.',
  ],
  art: 'vase/2',
  sections: [
    [
      ['Show us', 'Montrez-le-nous', 'Laat het ons zien', '让我们看看', '讓我們看看', 'Zeigen Sie es uns'],
      [
        'Bring it to a saleroom or a valuation day. The estimate is free and confidential.',
        'Apportez-le en salle ou lors d’une journée d’estimation. L’estimation est gratuite et confidentielle.',
        'Breng het naar een veilingzaal of taxatiedag. De schatting is gratis en vertrouwelijk.',
        '请带到拍卖厅或估价日现场。估价免费且保密。',
        '請帶到拍賣廳或估價日現場。估價免費且保密。',
        'Bringen Sie es in einen Auktionssaal oder zu einem Expertentag. Die Schätzung ist kostenlos und vertraulich.',
      ],
    ],
    [
      [
        'Choose the sale',
        'Choisissez la vente',
        'Kies de veiling',
        '选择拍卖',
        '選擇拍賣',
        'Wählen Sie die Auktion',
      ],
      [
        'Your specialist proposes the city and season in which it will do best, and agrees a reserve with you.',
        'Votre spécialiste propose la ville et la saison les plus favorables, et fixe avec vous un prix de réserve.',
        'Uw specialist stelt de beste stad en het beste seizoen voor, en spreekt een minimumprijs met u af.',
        '专家会建议最合适的城市与季节，并与您商定底价。',
        '專家會建議最合適的城市與季節，並與您商定底價。',
        'Ihr Experte schlägt den besten Ort und Zeitpunkt vor und vereinbart mit Ihnen ein Limit.',
      ],
    ],
    [
      [
        'Leave the rest to us',
        'Nous faisons le reste',
        'Wij doen de rest',
        '其余交给我们',
        '其餘交給我們',
        'Den Rest übernehmen wir',
      ],
      [
        'We collect, research, photograph and exhibit it. You are paid within five weeks of the sale.',
        'Nous l’enlevons, l’étudions, le photographions et l’exposons. Vous êtes réglé dans les cinq semaines.',
        'Wij halen het op, onderzoeken, fotograferen en exposeren het. U wordt binnen vijf weken betaald.',
        '我们负责取件、研究、拍摄与展出，并在成交后五周内付款。',
        '我們負責取件、研究、拍攝與展出，並在成交後五星期內付款。',
        'Wir holen es ab, erforschen, fotografieren und zeigen es. Den Erlös erhalten Sie binnen fünf Wochen.',
      ],
    ],
  ],
};
