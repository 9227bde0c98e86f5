export const currency = {
  currencyTitle: '选择货币',
  currencyText: '换算价格仅供参考，每场拍卖以其指定货币进行。',
  currencySearch: '搜索货币',
  currencyNoMatch: '没有符合搜索条件的货币。',
  currencySavedOnClose: '关闭此窗口时将保存您的选择。',
  currencyClear: '清除选择',
};
