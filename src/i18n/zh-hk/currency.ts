export const currency = {
  currencyTitle: '選擇貨幣',
  currencyText: '換算價格僅供參考，每場拍賣以其指定貨幣進行。',
  currencySearch: '搜尋貨幣',
  currencyNoMatch: '沒有符合搜尋條件的貨幣。',
  currencySavedOnClose: '關閉此視窗時將儲存您的選擇。',
  currencyClear: '清除選擇',
};
