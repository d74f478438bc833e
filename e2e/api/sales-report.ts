import type { Capstan, NewReport } from '@capstan/client';

const SALES = `day,region,amount,customer
2027-01-05,North,120.5,=1+1
2027-01-20,South,80,Acme
2027-02-03,North,-20.25,Borealis
2027-02-17,West,300,Acme
2027-03-09,South,45,O'Neil`;

export function uploadSales(client: Capstan, threadId: string, csv = SALES): Promise<unknown> {
  return client.files.upload(threadId, 'sales.csv', new Blob([csv]));
}

/** It has a panel of each kind. */
export const SALES_REPORT = {
  title: 'Sales',
  description: 'The first quarter, by region.',
  inputs: [
    { name: 'since', label: 'Since', type: 'date', default: '2027-01-01' },
    { name: 'without', label: 'Without customer', type: 'text', default: '' },
  ],
  queries: [
    { name: 'total', sql: 'SELECT sum(amount) AS total FROM sales WHERE day >= $since' },
    {
      name: 'regions',
      sql: 'SELECT region, sum(amount) AS "sum.net", max(amount) AS largest FROM sales WHERE day >= $since GROUP BY 1 ORDER BY 1',
    },
    {
      name: 'orders',
      sql: 'SELECT day, customer, amount FROM sales WHERE day >= $since AND customer <> $without ORDER BY day',
    },
  ],
  rows: [
    {
      panels: [
        { type: 'count', title: 'Revenue', query: 'total', value: 'total', unit: 'EUR' },
        {
          type: 'markdown',
          text: '**West** leads.',
        },
      ],
    },
    {
      panels: [
        {
          type: 'bar',
          title: 'By region',
          query: 'regions',
          x: 'region',
          y: ['sum.net', 'largest'],
        },
        { type: 'pie', title: 'Shares', query: 'regions', label: 'region', value: 'sum.net' },
      ],
    },
    {
      panels: [
        { type: 'line', title: 'By day', query: 'orders', x: 'day', y: ['amount'] },
        { type: 'table', title: 'Orders', query: 'orders' },
      ],
    },
  ],
} satisfies NewReport;
