export const currency = {
  currencyTitle: 'Choisissez votre devise',
  currencyText: 'Les prix convertis sont indicatifs. Chaque vente a lieu dans sa propre devise.',
  currencySearch: 'Rechercher une devise',
  currencyNoMatch: 'Aucune devise ne correspond à votre recherche.',
  currencyClear: 'Effacer la sélection',
};
