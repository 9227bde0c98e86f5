export const currency = {
  currencyTitle: 'Choose your currency',
  currencyText: 'Converted prices are a guide. Each sale is held in its own currency.',
  currencySearch: 'Search currencies',
  currencyNoMatch: 'No currency matches your search.',
  currencySavedOnClose: 'Your choice is saved when you close this window.',
  currencyClear: 'Clear selection',
};
