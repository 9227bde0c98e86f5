export const currency = {
  currencyTitle: 'Choisissez votre devise',
  currencyText: 'Les prix convertis sont indicatifs. Chaque vente a lieu dans sa propre devise.',
  currencySearch: 'Rechercher une devise',
  currencyNoMatch: 'Aucune devise ne correspond à votre recherche.',
  currencySavedOnClose: 'Votre choix est enregistré à la fermeture de cette fenêtre.',
  currencyClear: 'Effacer la sélection',
};
